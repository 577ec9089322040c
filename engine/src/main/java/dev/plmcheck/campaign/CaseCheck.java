package dev.plmcheck.campaign;

import dev.plmcheck.oracle.Examination;
import java.util.List;

/**
 * One case, from the form in which it came to what the pass made of it.
 *
 * @param entry the case as it was checked, with whatever had to be filled in
 */
record CaseCheck(Entry entry, Attempt attempt, Remarks remarks) {
    /** Throws {@link dev.plmcheck.text.BadInput} if the case is itself at fault. */
    static CaseCheck of(Entry written, Checker checker, Settings settings) {
        Adoption adoption = Adoption.of(written.program(), settings, checker.guest(), checker.runner());
        if (adoption.alsoAsWritten()) {
            Attempt literal = attempt(written, checker);
            if (literal.divergence().isPresent()) {
                return remarked(written, literal, List.of(), checker);
            }
        }
        Entry entry = written.with(adoption.program());
        Attempt attempt = attempt(entry, checker);
        return written.program().setup().isEmpty()
                ? new CaseCheck(entry, attempt, Remarks.NONE)
                : remarked(entry, attempt, adoption.notes(), checker);
    }

    private static Attempt attempt(Entry entry, Checker checker) {
        Inspection.of(entry.program(), checker.guest(), checker.runner());
        return checker.check(entry.program(), entry::worlds, Checker.FULL_PATIENCE, Checker.Doubt.TWICE);
    }

    private static CaseCheck remarked(Entry entry, Attempt attempt, List<String> notes, Checker checker) {
        Exercise exercise = Exercise.of(entry.program(), attempt, checker);
        boolean counts = !exercise.wasShutOut() || entry.program().expectation().isPresent();
        return new CaseCheck(
                entry,
                counts ? attempt : Attempt.ending(attempt.tree(), new Examination.Skipped(exercise.reason())),
                new Remarks(notes, List.of(exercise)));
    }
}
