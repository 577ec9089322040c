package dev.plmcheck.oracle.claims;

import dev.plmcheck.tool.Request;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What the probes can see of some writes, and whether a reset undoes it.
 *
 * @param probes the tools through which a change showed; the empty name stands for the fixture's state
 */
public record Sight(Set<String> probes, boolean undone) {
    /** Looks, makes the trial's calls, looks, resets, and looks once more. */
    public static Sight of(Bench bench, Trial trial) {
        Run run = bench.start(Bench.Start.FRESH);
        View before = run.lookBefore(trial.probes(), true);
        run.act(trial);
        Set<Spot> moved = before.against(run.lookBefore(trial.probes(), true));
        moved.removeIf(spot -> bench.noise().contains(spot.kind()));
        bench.start(Bench.Start.FRESH);
        // Through the first run still, whose names the probes have to ask for.
        Set<Spot> left = before.against(run.lookBefore(trial.probes(), true));
        return new Sight(
                moved.stream().map(Spot::tool).collect(Collectors.toCollection(TreeSet::new)),
                Collections.disjoint(moved, left));
    }

    /**
     * Whether something in the probe's answer changes after each one of the other calls. Such a probe reports the
     * traffic rather than the state, and would make every tool look like a writer.
     */
    public static boolean watchesTraffic(Bench bench, Request probe, List<Request> others) {
        Run run = bench.start(Bench.Start.USED);
        run.call(probe);
        Set<Spot> always = null;
        for (Request other : others) {
            View before = run.ask(List.of(probe), false);
            run.call(other);
            Set<Spot> moved = before.against(run.ask(List.of(probe), false));
            moved.removeIf(spot -> bench.noise().contains(spot.kind()));
            if (always != null) {
                moved.retainAll(always);
            }
            always = moved;
            if (always.isEmpty()) {
                return false;
            }
            run.call(probe);
        }
        return others.size() > 1;
    }
}
