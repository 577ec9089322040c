package dev.plmcheck.campaign;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.generators.Reducer;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.oracle.Exploration;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.syntax.InvalidSyntax;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Makes a diverging program and its world smaller, holding the facet fixed. */
final class Reduction {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    /** Short, since each step of reducing an endless run waits this long. The result is confirmed at full length. */
    private static final Duration HASTY_PATIENCE = Duration.ofMillis(100);

    private static final int MAX_WORLDS = 16;

    private final Checker checker;
    private final Facet facet;
    private final Duration patience;
    private Case smallest;

    private Reduction(Checker checker, Case program, Divergence divergence) {
        this.checker = checker;
        facet = divergence.facet();
        patience = facet == Facet.TERMINATION || facet == Facet.PASS_ERROR
                ? HASTY_PATIENCE
                : Checker.FULL_PATIENCE.dividedBy(10);
        smallest = program.withSource(program.source()).withWorld(divergence.world());
    }

    /** The smallest case found that diverges as this one does, with its world. */
    static Case of(Checker checker, Case program, Divergence divergence) {
        return new Reduction(checker, program, divergence).reduce();
    }

    /** A failure is keyed by its request, which a cut may change, so each candidate is explored again. */
    static Exploration around(Case program) {
        return Exploration.noHarderThan(program.world().orElseThrow(), MAX_WORLDS);
    }

    private Case reduce() {
        String source = Reducer.reduce(
                smallest.source(), checker.guest(), candidate -> keep(smallest.withSource(candidate)), TIME_LIMIT);
        keep(smallest.withSource(source));
        shrinkWorld();
        return smallest;
    }

    private void shrinkWorld() {
        for (Map.Entry<String, JsonNode> input : smallest.inputs().properties()) {
            keep(smallest.withInputs(((ObjectNode) smallest.inputs().deepCopy()).without(input.getKey())));
        }
        World world = smallest.world().orElseThrow();
        if (world.failures().size() + world.swaps().size() > 1) {
            Exploration simplestFirst = around(smallest).startingAt(World.of(world.inputs()));
            divergence(smallest, simplestFirst).ifPresent(simpler -> smallest = smallest.withWorld(simpler.world()));
        }
    }

    private boolean keep(Case candidate) {
        Optional<Divergence> divergence = divergence(candidate, around(candidate));
        divergence.ifPresent(found -> smallest = candidate.withWorld(found.world()));
        return divergence.isPresent();
    }

    private Optional<Divergence> divergence(Case candidate, Exploration exploration) {
        try {
            return checker.check(candidate, tree -> exploration, patience, Checker.Doubt.NONE)
                    .divergence()
                    .filter(found -> found.facet() == facet);
        } catch (InvalidSyntax e) {
            return Optional.empty();
        }
    }
}
