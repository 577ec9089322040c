package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a scout does. It binds a variable of its own, which no other step binds. */
sealed interface Step {
    String name();

    /** What must be true for it to run, if anything. */
    @Nullable
    Expr guard();

    Expr value();

    record Let(String name, @Nullable Expr guard, Expr value) implements Step {}

    /**
     * Starts a read.
     *
     * @param callers the calls of direct functions through which the program reaches the site, outermost first
     * @param waitsBefore how many tool calls the program may make between the scout and this one
     */
    record Start(String name, @Nullable Expr guard, Expr value, Site site, List<Expr.Call> callers, int waitsBefore)
            implements Step {}

    /**
     * Runs a body for each item of its value, all of them side by side.
     *
     * @param results the list that an item adds to a comprehension's, if this is one
     * @param inCallee whether the loop is in a function that the scout has followed a call into
     */
    record Each(
            String name,
            @Nullable Expr guard,
            Expr value,
            String item,
            List<Step> body,
            @Nullable Expr results,
            boolean inCallee)
            implements Step {}
}
