package dev.plmcheck.campaign;

import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.oracle.Examination;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.oracle.Fact;
import dev.plmcheck.oracle.Overlap;
import dev.plmcheck.syntax.Script;
import java.util.List;
import java.util.Optional;

/**
 * One program put to one pass.
 *
 * @param rewritten the tree itself, if the pass made nothing of it
 * @param examination absent if the pass left the program as it was, or it was not to be run
 */
record Attempt(Script tree, Script rewritten, boolean changed, Optional<Examination> examination) {
    static Attempt ending(Script tree, Examination examination) {
        return new Attempt(tree, tree, false, Optional.of(examination));
    }

    static Attempt passError(Script tree, World world, String reason) {
        Divergence divergence = new Divergence(
                Facet.PASS_ERROR,
                World.of(world.inputs()),
                List.of(),
                List.of(new Fact("the pass", "", reason)),
                List.of(),
                List.of());
        return ending(tree, new Examination.Compared(0, false, false, Overlap.NONE, Optional.of(divergence)));
    }

    Optional<Divergence> divergence() {
        return examination.flatMap(
                result -> result instanceof Examination.Compared compared ? compared.divergence() : Optional.empty());
    }
}
