package dev.plmcheck.oracle;

import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.guest.State;
import dev.plmcheck.host.Trace;
import dev.plmcheck.host.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs a program and its rewrite in one world after another, until they differ in a facet that is not ignored. */
public record Oracle(Set<Facet> ignored) {
    /** A coin toss agrees with itself this many times running about once in a thousand. */
    private static final int REPEATS = 10;

    private record Difference(Facet facet, List<Fact> facts) {}

    public Examination examine(Subject subject, Exploration exploration) {
        Worlds worlds = new Worlds(exploration, subject.streamedBytes());
        Overlap overlap = Overlap.NONE;
        boolean opaque = false;
        int compared = 0;
        for (World world = worlds.next(); world != null; world = worlds.next()) {
            Run run = subject.plain(world);
            if (!(run.outcome() instanceof Outcome.Ended ended) || ended.exhausted()) {
                if (compared == 0) {
                    return unusable(run.outcome());
                }
                continue;
            }
            Observation plain = new Observation(ended, run.trace());
            Run rewritten = subject.rewritten(world, ended);
            if (rewritten.outcome() instanceof Outcome.Unsupported unsupported) {
                return new Examination.Unsupported("its rewrite: " + unsupported.reason());
            }
            overlap = overlap.plus(Overlap.ofCalls(rewritten.trace()));
            if (compared++ == 0) {
                overlap = overlap.plus(Overlap.ofTimes(run.trace(), rewritten.trace()));
                opaque = ended.state().text().contains(State.OPAQUE);
            }
            Optional<Difference> difference = difference(plain, rewritten);
            if (difference.isPresent()) {
                Divergence divergence = divergence(difference.get(), world, plain, rewritten.trace());
                return new Examination.Compared(compared, true, opaque, overlap, Optional.of(divergence));
            }
            worlds.branch(world, run.trace(), rewritten.trace());
        }
        return new Examination.Compared(compared, worlds.sampled(), opaque, overlap, Optional.empty());
    }

    /** Runs the plain program again and again in one world, to see whether it agrees with itself. */
    public Optional<Examination.Unstable> instability(Subject subject, World world, boolean thorough) {
        Run first = subject.plain(world);
        if (first.outcome() instanceof Outcome.Ended ended) {
            for (int i = 0; i < (thorough ? REPEATS : 1); i++) {
                Optional<Difference> difference =
                        difference(new Observation(ended, first.trace()), subject.plain(world));
                if (difference.isPresent()) {
                    return Optional.of(new Examination.Unstable(
                            difference.get().facts().get(0).clipped()));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Difference> difference(Observation plain, Run run) {
        if (run.outcome() instanceof Outcome.OverBudget over) {
            return unlessIgnored(Facet.TERMINATION, new Fact("the run", "ended", over.reason()));
        } else if (run.outcome() instanceof Outcome.BrokenHelpers broken) {
            return unlessIgnored(Facet.PASS_ERROR, new Fact("helpers", "", broken.reason()));
        } else if (run.outcome() instanceof Outcome.Ended ended) {
            Observation rewritten = new Observation(ended, run.trace());
            for (Comparison comparison : Comparison.ALL) {
                List<Fact> facts = ignored.contains(comparison.facet())
                        ? List.of()
                        : comparison.differences().apply(plain, rewritten);
                if (!facts.isEmpty()) {
                    return Optional.of(new Difference(comparison.facet(), facts));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Difference> unlessIgnored(Facet facet, Fact fact) {
        return ignored.contains(facet) ? Optional.empty() : Optional.of(new Difference(facet, List.of(fact)));
    }

    private static Divergence divergence(Difference difference, World world, Observation plain, Trace rewritten) {
        return new Divergence(
                difference.facet(),
                world,
                Circumstances.of(world, plain, rewritten),
                difference.facts().stream().map(Fact::clipped).toList(),
                plain.host().calls(),
                rewritten.calls());
    }

    private static Examination unusable(Outcome outcome) {
        if (outcome instanceof Outcome.Unsupported unsupported) {
            return new Examination.Unsupported(unsupported.reason());
        }
        return new Examination.Skipped(
                outcome instanceof Outcome.OverBudget over ? over.reason() : "ran out of stack or memory");
    }
}
