package dev.plmcheck.campaign;

import dev.plmcheck.oracle.Examination;
import dev.plmcheck.oracle.Overlap;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Adds up the programs of one search. */
final class Scorecard {
    /** One would do for the verdict, and a long campaign must not grow without bound. */
    private static final int MAX_GENERATED_DOUBTS = 10;

    private final List<String> problems = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final Map<String, Long> skipped = new TreeMap<>();
    private final Map<String, Long> features = new TreeMap<>();
    private final Map<String, Long> rewrittenFeatures = new TreeMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Exercise> cases = new ArrayList<>();
    private Tally tally = Tally.NONE;

    void remark(Remarks remarks) {
        notes.addAll(remarks.notes());
        cases.addAll(remarks.cases());
    }

    void problem(String message) {
        problems.add(message);
    }

    void add(Entry entry, Optional<Examination> result) {
        long lines = entry.program().source().lines().count();
        count(features, entry.features());
        if (result.orElse(null) instanceof Examination.Compared compared) {
            count(rewrittenFeatures, entry.features());
            tally = tally.plus(new Tally(
                    1,
                    lines,
                    compared.worlds() > 0 ? 1 : 0,
                    compared.worlds(),
                    compared.sampled() ? 1 : 0,
                    compared.opaque() ? 1 : 0,
                    compared.overlap()));
        } else {
            tally = tally.plus(new Tally(1, lines, 0, 0, 0, 0, Overlap.NONE));
            result.ifPresent(examination -> skip(entry, examination));
        }
    }

    private void skip(Entry entry, Examination examination) {
        String reason = "its plain run differs from itself";
        String doubt = null;
        if (examination instanceof Examination.Skipped over) {
            reason = over.reason();
        } else if (examination instanceof Examination.Unsupported unsupported) {
            reason = unsupported.reason();
            doubt = entry.generated() ? null : "not checked: " + reason;
        } else if (examination instanceof Examination.Unstable unstable) {
            doubt = reason + ": " + unstable.difference().label() + " was "
                    + unstable.difference().sequential() + ", then "
                    + unstable.difference().rewritten();
        }
        count(skipped, List.of(reason));
        if (doubt != null && (!entry.generated() || doubts.size() < MAX_GENERATED_DOUBTS)) {
            doubts.add(entry.program().origin() + ": " + doubt);
        }
    }

    Tally tally() {
        return tally;
    }

    Report report(String pass, long seed, Duration searched, Collection<Finding> findings) {
        return new Report(
                pass,
                seed,
                tally,
                searched,
                List.copyOf(findings),
                problems,
                doubts,
                skipped,
                features,
                rewrittenFeatures,
                new Remarks(List.copyOf(notes), cases));
    }

    private static void count(Map<String, Long> counts, Collection<String> keys) {
        keys.forEach(key -> counts.merge(key, 1L, Long::sum));
    }
}
