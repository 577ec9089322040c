package dev.plmcheck.oracle;

import dev.plmcheck.guest.State;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares module variables. */
final class Values {
    private static final String UNBOUND = "unbound";

    private Values() {}

    static List<Fact> atTheEnd(Observation plain, Observation rewritten) {
        return differences(plain.program().state(), rewritten.program().state());
    }

    static List<Fact> differences(State plain, State rewritten) {
        if (plain.equals(rewritten)) {
            return List.of();
        }
        Map<String, String> before = plain.variables();
        Map<String, String> after = rewritten.variables();
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .map(name -> new Fact(name, before.getOrDefault(name, UNBOUND), after.getOrDefault(name, UNBOUND)))
                .filter(fact -> !fact.sequential().equals(fact.rewritten()))
                .toList();
    }
}
