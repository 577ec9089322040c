package dev.plmcheck.pass.split;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Stmt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Moves the two halves of calls apart. */
final class Motion {
    /** How many pieces a submit or a wait may pass. It bounds the calls in flight, and the pass's time. */
    private static final int REACH = 256;

    private final Analysis analysis;
    private final Barriers barriers;

    Motion(Analysis analysis) {
        this.analysis = analysis;
        barriers = new Barriers(analysis);
    }

    /** Dispatch hoisting: each submit rises above as many calls as it can. */
    List<Piece> hoist(List<Piece> pieces) {
        List<Piece> moved = new ArrayList<>();
        for (Piece piece : pieces) {
            int place = moved.size();
            for (int i = place - 1;
                    piece instanceof Piece.Submit submit && i >= Math.max(0, moved.size() - REACH);
                    i--) {
                if (moved.get(i) instanceof Piece.Original original) {
                    if (!barriers.mayPrecede(submit.site(), original.statement())) {
                        break;
                    }
                    place = callsATool(original.statement()) ? i : place;
                }
            }
            moved.add(place, piece);
        }
        return moved;
    }

    /**
     * Await sinking: each wait falls past what nobody could see if it failed, and stays in order with the others.
     *
     * @param isPrivate whether a variable is sure to be gone before any code sees an error from this block
     */
    List<Piece> sink(List<Piece> pieces, Predicate<String> isPrivate) {
        List<Piece> moved = new ArrayList<>();
        List<Piece.Original> waits = new ArrayList<>();
        Set<Integer> submitted = new HashSet<>();
        for (Piece piece : pieces) {
            if (waits.size() == REACH / 2 || !(isWait(piece, submitted) || mayOvertake(piece, waits, isPrivate))) {
                moved.addAll(waits);
                waits.clear();
            }
            if (piece instanceof Piece.Submit submit) {
                submitted.add(submit.site().number());
            }
            if (piece instanceof Piece.Original original && isWait(piece, submitted)) {
                waits.add(original);
            } else {
                moved.add(piece);
            }
        }
        moved.addAll(waits);
        return moved;
    }

    boolean callsATool(Stmt statement) {
        return analysis.footprint(statement).may(Footprint.Act.CALL_A_TOOL);
    }

    private boolean isWait(Piece piece, Set<Integer> submitted) {
        Site site = piece instanceof Piece.Original original ? barriers.siteOf(original.statement()) : null;
        return site != null && submitted.contains(site.number());
    }

    private boolean mayOvertake(Piece piece, List<Piece.Original> waits, Predicate<String> isPrivate) {
        if (piece instanceof Piece.Submit submit) {
            return waits.stream().allMatch(wait -> barriers.mayPrecede(submit.site(), wait.statement()));
        }
        Stmt statement = ((Piece.Original) piece).statement();
        Set<String> binds = analysis.footprint(statement).binds();
        return statement instanceof Stmt.Pass
                || (Barriers.isLiteralAssignment(statement)
                        && binds.stream().allMatch(isPrivate)
                        && waits.stream()
                                .allMatch(wait -> Collections.disjoint(
                                        binds,
                                        analysis.footprint(wait.statement()).binds())));
    }
}
