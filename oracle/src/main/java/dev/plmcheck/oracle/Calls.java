package dev.plmcheck.oracle;

import dev.plmcheck.host.Call;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds the rewritten run's use of the host to the plain run's calls. */
final class Calls {
    private Calls() {}

    static List<Fact> misusedHandles(Observation plain, Observation rewritten) {
        List<String> misuses = rewritten.host().misuses();
        return misuses.equals(plain.host().misuses())
                ? List.of()
                : List.of(new Fact("handles", "no misuse", misuses.isEmpty() ? "no misuse" : misuses.get(0)));
    }

    static List<Fact> extraClaims(Observation plain, Observation rewritten) {
        Map<Request, Integer> allowed = claims(plain);
        List<Fact> facts = new ArrayList<>();
        claims(rewritten).forEach((request, count) -> {
            int limit = allowed.getOrDefault(request, 0);
            if (count > limit) {
                facts.add(new Fact(request.toString(), claimed(limit), claimed(count)));
            }
        });
        return facts;
    }

    static List<Fact> discarded(Observation plain, Observation rewritten) {
        if (plain.program().raised()) {
            return List.of();
        }
        return rewritten.host().calls().stream()
                .filter(call -> call.fate() == Call.Fate.DISCARDED)
                .map(Call::request)
                .distinct()
                .map(request -> new Fact(request.toString(), "not left pending", "started, never claimed"))
                .toList();
    }

    private static Map<Request, Integer> claims(Observation run) {
        Map<Request, Integer> claims = new LinkedHashMap<>();
        for (Call call : run.host().calls()) {
            if (call.fate() == Call.Fate.CLAIMED) {
                claims.merge(call.request(), 1, Integer::sum);
            }
        }
        return claims;
    }

    private static String claimed(int times) {
        return times == 0 ? "never made" : times == 1 ? "claimed once" : "claimed " + times + " times";
    }
}
