package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.generators.Reducer;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.isolation.ChildJvm;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.oracle.Exploration;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Turns a difference seen in a warm context into a finding, or clears the pass of it.
 *
 * @param attempt what stands for the program from now on: the first look at it, or a second one that overturned that
 */
record Investigation(Attempt attempt, Optional<Finding> finding) {
    /** A finding whose cause is among {@code known} only adds to a count, and is not confirmed again. */
    static Investigation of(
            Checker checker,
            GraalPy python,
            String pass,
            Entry entry,
            Attempt suspect,
            Duration timeToFind,
            Set<String> known) {
        long began = System.nanoTime();
        Divergence seen = suspect.divergence().orElseThrow();
        Case reduced = Reduction.of(checker, entry.program(), seen);
        Exploration worlds = Reduction.around(reduced);
        boolean repeat = known.contains(cause(seen, checker.guest().parse(reduced.source())));
        Attempt confirmed = repeat ? suspect : cold(checker, python, reduced, tree -> worlds);
        Attempt standing = suspect;
        if (confirmed.divergence().isEmpty()) {
            reduced = entry.program().withSource(entry.program().source());
            confirmed = standing = cold(checker, python, entry.program(), entry::worlds);
        }
        if (confirmed.divergence().isEmpty()) {
            return new Investigation(standing, Optional.empty());
        }
        Divergence divergence = confirmed.divergence().get();
        return new Investigation(
                standing,
                Optional.of(new Finding(
                        pass,
                        entry.program().origin(),
                        entry.generated(),
                        entry.index(),
                        reduced.withWorld(divergence.world()),
                        confirmed.changed() ? Printer.source(confirmed.rewritten()) : "",
                        divergence,
                        cause(divergence, checker.guest().parse(reduced.source())),
                        timeToFind,
                        Duration.ofNanos(System.nanoTime() - began),
                        1)));
    }

    private static Attempt cold(Checker checker, GraalPy python, Case program, Function<Script, Exploration> worlds) {
        try (Guest fresh = new Guest(python)) {
            if (checker.runner() instanceof ChildJvm child) {
                child.forget();
            }
            return checker.runningOn(checker.runner() instanceof ChildJvm child ? child : fresh)
                    .check(program, worlds, Checker.FULL_PATIENCE, Checker.Doubt.THOROUGH);
        }
    }

    private static String cause(Divergence divergence, Script reduced) {
        return divergence.facet() + " " + Reducer.cause(reduced);
    }
}
