package dev.plmcheck.pass;

import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.util.Map;
import java.util.Optional;

/** A rewrite of programs, which claims to change nothing but when their tool calls start. */
public interface Pass {
    /**
     * Rewrites one program, or returns it as it is. A node keeps its place in the original source, and one made with
     * {@link dev.plmcheck.syntax.Span#NONE} takes its parent's.
     *
     * @param tools each tool's effect, by name
     */
    Script transform(Script tree, Map<String, Effect> tools);

    /** Python source that defines {@code helpers(host, tools)}, as a pass file may. */
    default Optional<String> helpers() {
        return Optional.empty();
    }
}
