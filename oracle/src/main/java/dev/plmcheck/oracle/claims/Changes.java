package dev.plmcheck.oracle.claims;

import dev.plmcheck.host.Waits;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Looks before and after the calls. A control run waits instead of calling, and for longer, so whatever the probes or
 * the clock do by themselves is not blamed on the tool.
 */
record Changes(Bench bench) implements Judge {
    private static final long QUICK_NANOS = 40_000_000;
    private static final int QUICK_ATTEMPTS = 8;
    private static final long DRIFT_NANOS = 1_100_000_000;

    private record Seen(View before, View after, Set<Spot> moved, Outcome.Passed otherwise, long nanos) {}

    @Override
    public Outcome glance(Trial trial, Bench.Start start) {
        Seen seen = treat(trial, start, false);
        if (!seen.moved.isEmpty()) {
            excuse(seen.moved, trial, start, seen.nanos);
        }
        return seen.moved.isEmpty() ? seen.otherwise : refutation(trial, seen, seen.moved);
    }

    @Override
    public Outcome hint(Trial trial) {
        Seen seen = treat(trial, Bench.Start.FRESH, false);
        return seen.moved.isEmpty() ? seen.otherwise : refutation(trial, seen, seen.moved);
    }

    /** A quick trial may miss, as a tool that writes at random does. A slow one may not: a clock could tick in it. */
    @Override
    public Optional<Refutation> confirm(Trial trial) {
        Set<Spot> blamed = null;
        List<Seen> hits = new ArrayList<>();
        for (int attempt = 0; attempt < QUICK_ATTEMPTS; attempt++) {
            // One hit has to come after the setup has settled, or it may be a write of the setup's that lands late.
            Seen seen = treat(trial, Bench.Start.FRESH, hits.size() == 1);
            boolean quick = seen.nanos < QUICK_NANOS;
            if (blamed != null) {
                // By kind, since a list that nothing resets grows at a new index each time.
                Set<Spot> kinds = blamed.stream().map(Spot::kind).collect(Collectors.toSet());
                seen.moved.removeIf(spot -> !kinds.contains(spot.kind()));
            }
            if (!seen.moved.isEmpty()) {
                blamed = seen.moved;
                hits.add(seen);
                if (hits.size() >= (quick ? 3 : 2)) {
                    // A clock reads differently in each run, where state that was reset reads the same.
                    if (!Collections.disjoint(blamed, hits.get(0).after.against(seen.after))) {
                        learnDrift(trial);
                        blamed.removeIf(spot -> bench.noise().contains(spot.kind()));
                    }
                    return blamed.isEmpty() ? Optional.empty() : Optional.of(refutation(trial, seen, blamed));
                }
            } else if (!quick) {
                break;
            }
            if (blamed != null) {
                excuse(blamed, trial, Bench.Start.FRESH, seen.nanos);
                if (blamed.isEmpty()) {
                    break;
                }
            }
        }
        learnDrift(trial);
        return Optional.empty();
    }

    /** Watches the probes for over a second, the first time that there is cause to, and notes what moves by itself. */
    private void learnDrift(Trial trial) {
        if (bench.watched().add(trial.probes().stream().map(Request::tool).collect(Collectors.toSet()))) {
            Run run = bench.start(Bench.Start.FRESH).setUp(trial);
            Waits.sleep(Run.SETTLING_NANOS);
            View before = run.lookBefore(trial.probes(), false);
            Waits.sleep(DRIFT_NANOS);
            before.against(run.lookAfter(trial.probes(), false))
                    .forEach(spot -> bench.noise().add(spot.kind()));
        }
    }

    private Seen treat(Trial trial, Bench.Start start, boolean settled) {
        Run run = bench.start(start).setUp(trial, settled ? Run.SETTLING_NANOS : 0);
        boolean twice = trial.method() == Method.TWICE;
        View untouched = twice ? run.lookBefore(trial.probes(), true) : null;
        boolean accepted = once(run, trial);
        View before = run.lookBefore(trial.probes(), blurred(trial));
        long started = System.nanoTime();
        accepted |= run.act(trial);
        Waits.sleep(trial.pauseMs() * 1_000_000);
        View after = run.lookAfter(trial.probes(), blurred(trial));
        boolean blind = untouched != null && moved(untouched, before).isEmpty();
        return new Seen(
                before,
                after,
                moved(before, after),
                !accepted ? Outcome.Passed.REJECTED : blind ? Outcome.Passed.BLIND : Outcome.Passed.HELD,
                System.nanoTime() - started);
    }

    /** Takes out the spots that move in a control run too. */
    private void excuse(Set<Spot> spots, Trial trial, Bench.Start start, long nanos) {
        Run run = bench.start(start).setUp(trial);
        once(run, trial);
        View before = run.lookBefore(trial.probes(), blurred(trial));
        Waits.sleep(nanos + Math.min(2 * nanos, 100_000_000) + 2_000_000);
        Set<Spot> restless = before.against(run.lookAfter(trial.probes(), blurred(trial))).stream()
                .map(Spot::kind)
                .collect(Collectors.toSet());
        spots.removeIf(spot -> restless.contains(spot.kind()));
    }

    private Set<Spot> moved(View before, View after) {
        Set<Spot> moved = before.against(after);
        moved.removeIf(spot -> bench.noise().contains(spot.kind()));
        return moved;
    }

    private static boolean once(Run run, Trial trial) {
        return trial.method() == Method.TWICE
                && run.call(trial.calls().stream().distinct().toList(), trial);
    }

    /** A second write may stamp a later time, as a single write made later would have. */
    private static boolean blurred(Trial trial) {
        return trial.method() == Method.TWICE || trial.pauseMs() > 0;
    }

    private static Refutation refutation(Trial trial, Seen seen, Set<Spot> spots) {
        Spot first = spots.iterator().next();
        List<Request> witness = trial.probes().stream()
                .filter(probe -> probe.toString().equals(first.source()))
                .limit(1)
                .toList();
        String summary = trial.method() == Method.TWICE
                ? "calling it again changes the state again"
                : (trial.cancel() == Trial.Cancel.NEVER || trial.cancel() == Trial.Cancel.SECOND_TIME
                                ? "a call"
                                : "a cancelled call")
                        + " changes the state" + (trial.pauseMs() > 0 ? ", some time later" : "");
        List<Spot> shown = spots.stream()
                .filter(spot -> spot.source().equals(first.source()))
                .toList();
        return new Refutation(trial.withProbes(witness), summary, seen.before.explain(shown, seen.after));
    }
}
