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
    /** There are always more generated programs, and a new one shows more than an old one's hundredth world. */
    private static final int WORLDS_FOR_GENERATED = 16;

    private static final int WORLDS_FOR_CASES = 256;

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
        return Exploration.from(
                first,
                mentioned,
                generated ? WORLDS_FOR_GENERATED : WORLDS_FOR_CASES,
                seed + program.source().hashCode());
    }
}
