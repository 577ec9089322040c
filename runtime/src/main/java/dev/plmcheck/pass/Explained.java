package dev.plmcheck.pass;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.util.List;
import java.util.Map;

/** A pass that can say why it leaves a call where it is. */
public interface Explained extends Pass {
    /** A tool call that does not start early, and the reason, as a phrase in lower case. */
    record Unmoved(Expr.Call call, String reason) {}

    /** The calls that {@link #transform} leaves where they are, in the order of the source. */
    List<Unmoved> unmoved(Script tree, Map<String, Effect> tools);
}
