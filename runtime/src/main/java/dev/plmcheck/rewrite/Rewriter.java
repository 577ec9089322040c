package dev.plmcheck.rewrite;

import dev.plmcheck.guest.Helpers;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** A loaded pass, for one thread. */
public interface Rewriter extends AutoCloseable {
    /**
     * Rewrites one program, which comes both as source and as its tree.
     *
     * @param patience the CPU time after which the pass has hung
     */
    Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience);

    Optional<Helpers> helpers();

    /** The pass, if it also starts reads while the source is arriving. */
    default Optional<Streaming> streaming() {
        return Optional.empty();
    }

    @Override
    void close();
}
