package dev.plmcheck.report;

import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.pass.Explained.Unmoved;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import java.util.List;
import java.util.Optional;

/**
 * What a pass made of one program, as text.
 *
 * @param unmoved empty if the pass gives no reasons
 */
public record Explanation(
        String pass, Script original, Script rewrite, Run sequential, Run rewritten, Optional<List<Unmoved>> unmoved) {
    private static final int BAR_WIDTH = 50;
    private static final int LONGEST_CALL = 40;

    @Override
    public String toString() {
        List<Timeline> timelines =
                Timeline.of(sequential.trace().calls(), rewritten.trace().calls());
        return changes()
                + (timelines.isEmpty() ? "\nThe program called no tool.\n" : timelines(timelines))
                + unmoved.map(Explanation::reasons).orElse("\nOnly the built-in passes say why a call stays.\n");
    }

    private String changes() {
        String before = Printer.source(original);
        String after = Printer.source(rewrite);
        Columns lines = new Columns();
        DiffLine.between(before, after).forEach(line -> lines.row(line.toString()));
        return before.equals(after) ? pass + " leaves the program as it is.\n" : pass + " rewrites it as\n\n" + lines;
    }

    private String timelines(List<Timeline> timelines) {
        return timeline(timelines.get(0), sequential) + timeline(timelines.get(1), rewritten);
    }

    private static String timeline(Timeline timeline, Run run) {
        Columns rows = new Columns();
        for (Timeline.Bar bar : timeline.bars()) {
            int left = (int) Math.min(bar.left() * BAR_WIDTH / 100, BAR_WIDTH - 1);
            int width = (int) Math.max(1, bar.width() * BAR_WIDTH / 100);
            String picture = ".".repeat(left) + "#".repeat(width) + ".".repeat(Math.max(0, BAR_WIDTH - left - width));
            rows.row(clipped(bar.request()), picture, bar.note());
        }
        if (!timeline.rest().isEmpty()) {
            rows.row(timeline.rest());
        }
        int trips = run.trace().roundTrips();
        return "\n%s: %d virtual ms, %d round trip%s%s\n\n%s"
                .formatted(timeline.title(), run.trace().elapsedMs(), trips, trips == 1 ? "" : "s", ending(run), rows);
    }

    private static String ending(Run run) {
        if (!(run.outcome() instanceof Outcome.Ended ended)) {
            return ", not run to its end";
        }
        return ended.uncaught() == null
                ? ""
                : ", " + ended.uncaught().type() + " at line "
                        + ended.uncaught().line();
    }

    private static String reasons(List<Unmoved> calls) {
        Columns rows = new Columns();
        for (Unmoved each : calls) {
            rows.row("line " + each.call().span().line(), clipped(Printer.source(each.call())), each.reason());
        }
        return calls.isEmpty() ? "\nEvery call can start early.\n" : "\nNot moved\n\n" + rows;
    }

    private static String clipped(String call) {
        return call.length() <= LONGEST_CALL ? call : call.substring(0, LONGEST_CALL - 3) + "...";
    }
}
