package dev.plmcheck.oracle;

import dev.plmcheck.guest.Raised;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares errors, and the state in which tools' errors arrive. Each arrival in the plain run needs its like in the
 * rewritten one, in order. The rewritten one may have more: a pass may add handlers of its own.
 */
final class Errors {
    private Errors() {}

    static List<Fact> uncaught(Observation plain, Observation rewritten) {
        String before = describe(plain.program().uncaught());
        String after = describe(rewritten.program().uncaught());
        return before.equals(after) ? List.of() : List.of(new Fact("raised", before, after));
    }

    static List<Fact> fromTools(Observation plain, Observation rewritten) {
        List<Raised> arrivals = rewritten.program().toolErrors();
        int next = 0;
        for (Raised expected : plain.program().toolErrors()) {
            if (expected.first()) {
                int found = find(arrivals, next, same(expected));
                if (found < 0) {
                    int instead = find(arrivals, next, Raised::first);
                    return List.of(new Fact(
                            "caught", expected.description(), describe(instead < 0 ? null : arrivals.get(instead))));
                }
                next = found + 1;
            }
        }
        return List.of();
    }

    static List<Fact> stateOnArrival(Observation plain, Observation rewritten) {
        List<Raised> arrivals = rewritten.program().toolErrors();
        int next = 0;
        for (Raised expected : plain.program().toolErrors()) {
            int alike = expected.first() ? find(arrivals, next, same(expected)) : -1;
            if (alike >= 0) {
                int equal = find(
                        arrivals,
                        alike,
                        same(expected).and(error -> error.state().equals(expected.state())));
                if (equal < 0) {
                    List<Fact> facts = new ArrayList<>(Values.differences(
                            expected.state(), arrivals.get(alike).state()));
                    String error = expected.type() + " at " + expected.line();
                    facts.add(new Fact("raised", error, error));
                    return facts;
                }
                next = equal + 1;
            }
        }
        return List.of();
    }

    private static Predicate<Raised> same(Raised expected) {
        return error -> error.description().equals(expected.description());
    }

    private static int find(List<Raised> errors, int from, Predicate<Raised> wanted) {
        for (int i = from; i < errors.size(); i++) {
            if (wanted.test(errors.get(i))) {
                return i;
            }
        }
        return -1;
    }

    private static String describe(@Nullable Raised error) {
        return error == null ? "nothing" : error.description();
    }
}
