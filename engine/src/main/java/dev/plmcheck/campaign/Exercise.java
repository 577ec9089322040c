package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Raised;
import dev.plmcheck.guest.Run;
import dev.plmcheck.oracle.Examination;
import java.time.Duration;
import java.util.Set;

/**
 * Whether one of the user's programs put the pass to the test: it called a tool, the pass changed it, and it was compared.
 *
 * @param reason if it did not, why, in words that like programs share; if it did, how it fell short, or else nothing
 * @param detail what was raised, and where, if anything was
 */
public record Exercise(String origin, boolean exercised, String reason, String detail) {
    private static final String MISSING_MODULE = "missing module";
    private static final String FILE_REFUSED = "file access refused";
    private static final String UNCHANGED = "unchanged by the pass";
    private static final Limits BRIEF = Limits.PLAIN.withCpu(Duration.ofSeconds(3));
    private static final int MAX_DETAIL = 120;

    static Exercise of(Case program, Attempt attempt, Checker checker) {
        String origin = program.origin();
        Examination examination = attempt.examination().orElse(null);
        if (attempt.divergence().isPresent()) {
            return new Exercise(origin, true, "", "");
        } else if (examination instanceof Examination.Skipped skipped) {
            return new Exercise(origin, false, "not compared", skipped.reason());
        } else if (examination instanceof Examination.Unsupported unsupported) {
            return new Exercise(origin, false, "not compared", unsupported.reason());
        } else if (examination instanceof Examination.Unstable) {
            return new Exercise(origin, false, "not compared", "its plain run differs from itself");
        }
        Run run = Inspection.run(program, checker.guest(), checker.runner(), BRIEF);
        boolean changed = examination != null;
        if (!(run.outcome() instanceof Outcome.Ended ended)) {
            return new Exercise(origin, changed, changed ? "" : UNCHANGED, "");
        }
        Raised error =
                ended.uncaught() == null || ended.uncaught().type().equals("SystemExit") ? null : ended.uncaught();
        String detail =
                error == null ? "" : error.type() + " at line " + error.line() + ": " + clipped(ended.message());
        if (run.trace().calls().isEmpty()) {
            return new Exercise(origin, false, error == null ? "reached no tool call" : death(error), detail);
        } else if (!changed) {
            return new Exercise(origin, false, UNCHANGED, detail);
        }
        return new Exercise(
                origin, true, error == null || program.expectation().isPresent() ? "" : "ended in an error", detail);
    }

    /** Whether it is the sandbox that stopped the program, so that its two runs agreeing says nothing of the pass. */
    boolean wasShutOut() {
        return Set.of(MISSING_MODULE, FILE_REFUSED).contains(reason);
    }

    private static String death(Raised error) {
        return switch (error.type()) {
            case "ModuleNotFoundError", "ImportError" -> MISSING_MODULE;
            case "PermissionError" -> FILE_REFUSED;
            default -> "died before its first call";
        };
    }

    private static String clipped(String message) {
        String line = message.lines().findFirst().orElse("");
        return line.length() <= MAX_DETAIL ? line : line.substring(0, MAX_DETAIL) + "...";
    }
}
