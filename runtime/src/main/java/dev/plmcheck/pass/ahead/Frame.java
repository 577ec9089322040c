package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Scopes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The variables that a scout has seen bound in one activation of a scope, or in one comprehension. */
final class Frame {
    /** A value, and when it was bound, by the clock of {@link Knowledge}. */
    record Binding(Value value, int time) {}

    final Scopes.Scope scope;
    final Predicate<String> owns;
    final @Nullable Frame outer;
    Map<String, Binding> variables = new HashMap<>();

    Frame(Scopes.Scope scope, Predicate<String> owns, @Nullable Frame outer) {
        this.scope = scope;
        this.owns = owns;
        this.outer = outer;
    }
}
