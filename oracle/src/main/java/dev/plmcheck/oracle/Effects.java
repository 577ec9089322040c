package dev.plmcheck.oracle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.host.Event;
import java.util.ArrayList;
import java.util.List;

/** Compares what the two runs did to the world. */
final class Effects {
    /** Two are enough to show a swap. */
    private static final int ENTRIES_SHOWN = 2;

    private Effects() {}

    static List<Fact> log(Observation plain, Observation rewritten) {
        List<Event> before = plain.host().log();
        List<Event> after = rewritten.host().log();
        List<Fact> facts = new ArrayList<>();
        int length = before.equals(after) ? 0 : Math.max(before.size(), after.size());
        for (int i = 0; i < length && facts.size() < ENTRIES_SHOWN; i++) {
            if (!entry(before, i).equals(entry(after, i))) {
                facts.add(new Fact("effect " + (i + 1), entry(before, i), entry(after, i)));
            }
        }
        return facts;
    }

    static List<Fact> finalState(Observation plain, Observation rewritten) {
        JsonNode before = plain.host().state();
        JsonNode after = rewritten.host().state();
        return before.equals(after)
                ? List.of()
                : List.of(new Fact("tools' state", before.toString(), after.toString()));
    }

    private static String entry(List<Event> log, int index) {
        return index < log.size() ? log.get(index).toString() : "nothing";
    }
}
