package dev.plmcheck.oracle.claims;

import dev.plmcheck.host.Waits;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compares what later calls see with and without the calls on trial. It finds the state that only shows through the
 * tool itself: a cursor, a quota, a cache that outlives a write.
 */
record Traces(Bench bench) implements Judge {
    /** Each probe is asked several times, so that a random answer can't pass for a reproducible one. */
    private static final int LOOKS = 4;

    /** With and without, in an order that no drift or alternation between runs can imitate. */
    private static final List<Boolean> PLAN = List.of(true, false, false, true, false, true);

    private record Seen(List<View> looks, boolean accepted, long nanos) {
        Set<Spot> against(Seen other) {
            Set<Spot> spots = new LinkedHashSet<>();
            IntStream.range(0, LOOKS).forEach(i -> spots.addAll(looks.get(i).against(other.looks.get(i))));
            return spots;
        }
    }

    @Override
    public Outcome glance(Trial trial, Bench.Start start) {
        return compare(trial, PLAN.subList(0, 3));
    }

    @Override
    public Optional<Refutation> confirm(Trial trial) {
        return compare(trial, PLAN) instanceof Refutation refutation ? Optional.of(refutation) : Optional.empty();
    }

    private Outcome compare(Trial trial, List<Boolean> plan) {
        Seen with = run(trial, true, 0);
        Seen without = run(trial, false, with.nanos * 3 / 2);
        Set<Spot> blamed = with.against(without);
        // Another tool's counter may count every call there is.
        blamed.removeIf(spot -> bench.noise().contains(spot.kind())
                && trial.calls().stream().noneMatch(call -> call.tool().equals(spot.tool())));
        blamed.removeIf(spot -> bench.erratic().contains(spot.kind()));
        for (int i = 2; i < plan.size() && !blamed.isEmpty(); i++) {
            // One control is slower than the calls and one is quicker, so mere time is not what differs.
            Seen again = run(trial, plan.get(i), i == 2 ? 0 : with.nanos);
            again.against(plan.get(i) ? with : without)
                    .forEach(spot -> bench.erratic().add(spot.kind()));
            blamed.removeIf(spot -> bench.erratic().contains(spot.kind()));
        }
        for (int i = 0; i < LOOKS; i++) {
            Set<Spot> spots = without.looks.get(i).against(with.looks.get(i));
            spots.retainAll(blamed);
            if (!spots.isEmpty()) {
                return refutation(trial, spots, without.looks.get(i), with.looks.get(i));
            }
        }
        return with.accepted ? Outcome.Passed.HELD : Outcome.Passed.REJECTED;
    }

    private Seen run(Trial trial, boolean with, long waitNanos) {
        Run run = bench.start(Bench.Start.RESTARTED).setUp(trial);
        long started = System.nanoTime();
        boolean accepted = with && run.aside().act(trial);
        Waits.sleep(with ? 0 : waitNanos);
        long nanos = System.nanoTime() - started;
        run.call(trial.later(), trial);
        return new Seen(
                Stream.generate(() -> run.ask(trial.probes(), true))
                        .limit(LOOKS)
                        .toList(),
                accepted,
                nanos);
    }

    private static Refutation refutation(Trial trial, Set<Spot> spots, View without, View with) {
        String source = spots.iterator().next().source();
        spots.removeIf(spot -> !spot.source().equals(source));
        return new Refutation(
                trial.withProbes(trial.probes().stream()
                        .filter(probe -> probe.toString().equals(source))
                        .limit(1)
                        .toList()),
                "a later call is answered differently than if this one had never been made",
                without.explain(spots, with));
    }
}
