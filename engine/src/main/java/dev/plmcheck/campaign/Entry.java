package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Exploration;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Trees;
import java.util.HashSet;
import java.util.Set;

/**
 * One program of a search.
 *
 * @param features the language features that the generator put in it
 * @param generated false for a case that somebody wrote or saved
 * @param trusted whether no user had a hand in it, so that it may run in this JVM
 */
record Entry(long index, Case program, Set<String> features, boolean generated, boolean trusted, long seed) {
    private static final int WORLDS_FOR_CASES = 256;

    /** The first programs get more worlds, so that a common fault is found at once. */
    private static final int FIRST_PROGRAMS = 50;

    private static final int WORLDS_FOR_FIRST_PROGRAMS = 20;

    /** After them, a new program shows more than another world of an old one does. */
    private static final int WORLDS_FOR_LATER_PROGRAMS = 8;

    Entry with(Case other) {
        return new Entry(index, other, features, generated, trusted, seed);
    }

    Exploration worlds(Script tree) {
        Set<String> mentioned = new HashSet<>();
        Trees.forEach(tree, node -> {
            if (node instanceof Expr.Constant constant
                    && constant.value() instanceof String key
                    && program.inputs().has(key)) {
                mentioned.add(key);
            }
        });
        World first = program.world().orElse(World.of(program.inputs()));
        long ownSeed = seed + program.source().hashCode();
        return generated
                ? Exploration.from(
                                first,
                                mentioned,
                                index < FIRST_PROGRAMS ? WORLDS_FOR_FIRST_PROGRAMS : WORLDS_FOR_LATER_PROGRAMS,
                                ownSeed)
                        .scatter()
                : Exploration.from(first, mentioned, WORLDS_FOR_CASES, ownSeed);
    }
}
