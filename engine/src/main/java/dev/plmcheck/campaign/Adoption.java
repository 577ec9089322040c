package dev.plmcheck.campaign;

import dev.plmcheck.adoption.Draft;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Setup;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.guest.Runner;
import dev.plmcheck.syntax.InvalidSyntax;
import java.util.List;

/**
 * A user's program, completed so that it runs.
 *
 * @param notes what was filled in
 * @param alsoAsWritten whether it may have meant the standard tools, and a NameError, so that both readings are checked
 */
record Adoption(Case program, List<String> notes, boolean alsoAsWritten) {
    /** Made-up responses may send a program down its shortest path, or round a loop for ever, so a few are tried. */
    private static final int SEEDS = 8;

    private static final Limits TRIAL = new Limits(Limits.PLAIN.cpu(), 2000, Limits.PLAIN.characters());

    /** Throws {@link dev.plmcheck.text.BadInput} if the program is not valid Python. */
    static Adoption of(Case program, Settings settings, Guest guest, Runner runner) {
        Setup setup = program.setup().map(own -> own.over(settings.setup())).orElse(null);
        if (setup == null || Draft.isNeedless(program, setup)) {
            return new Adoption(program, List.of(), false);
        }
        try {
            Draft draft = new Draft(program, setup, guest);
            Case completed = program.expectation().isPresent() || !draft.isSeeded()
                    ? draft.complete(0)
                    : furthest(draft, settings.seed(), guest, runner);
            return new Adoption(completed, draft.notes(), draft.replacesStandardTools());
        } catch (InvalidSyntax e) {
            throw Inspection.syntaxError(program, e);
        }
    }

    /** The first that reaches every tool and ends well; failing that, the one that reaches the most. */
    private static Case furthest(Draft draft, long seed, Guest guest, Runner runner) {
        Case best = draft.complete(seed * SEEDS);
        long bestScore = -1;
        for (int i = 0; i < SEEDS && bestScore <= 2L * draft.toolsCalled(); i++) {
            Case candidate = draft.complete(seed * SEEDS + i);
            Run run = Inspection.run(candidate, guest, runner, TRIAL);
            if (run.outcome() instanceof Outcome.Ended ended) {
                long reached = run.trace().calls().stream()
                        .map(call -> call.request().tool())
                        .distinct()
                        .count();
                long score = 2 * reached + (ended.uncaught() == null ? 1 : 0);
                best = score > bestScore ? candidate : best;
                bestScore = Math.max(score, bestScore);
            } else if (run.trace().calls().size() < TRIAL.calls()) {
                break; // Each further try would use up the whole CPU budget too.
            }
        }
        return best;
    }
}
