package dev.plmcheck.cli;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Tally;
import dev.plmcheck.report.Summary;
import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows how far a search has come: as a bar on a terminal, and elsewhere as a line now and then. */
final class Progress implements AutoCloseable {
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final boolean terminal;
    private String task = "";
    private Budget budget = Budget.of(0);
    private long began;
    private long lastLine;
    private @Nullable ProgressBar bar;

    Progress(PrintWriter err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    /** The launcher says whether standard error is a terminal, which Java cannot find out. */
    static Progress on(PrintWriter err) {
        return new Progress(err, Boolean.getBoolean("plmcheck.terminal"));
    }

    void begin(String nextTask, Budget nextBudget) {
        close();
        task = nextTask;
        budget = nextBudget;
        began = System.nanoTime();
        lastLine = began;
    }

    void show(Tally soFar) {
        long now = System.nanoTime();
        if (terminal) {
            boolean counted = budget.programs() != Budget.ANY_NUMBER;
            long end = counted ? budget.programs() : budget.time().toSeconds();
            if (bar == null) {
                // The library's own consumer would load native code just to learn the terminal's width.
                bar = new ProgressBarBuilder()
                        .setTaskName(task.replaceFirst("(?<=^.{17}).{4,}", "..."))
                        .setInitialMax(end)
                        .setUnit(counted ? "" : "s", 1)
                        .hideEta()
                        .continuousUpdate()
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(200)
                        .setConsumer(new DelegatingProgressBarConsumer(
                                line -> err.append("\r" + line).flush(), WIDTH))
                        .build();
            }
            bar.stepTo(Math.min(
                    end,
                    counted ? soFar.programs() : Duration.ofNanos(now - began).toSeconds()));
        } else if (now - lastLine >= BETWEEN_LINES.toNanos()) {
            lastLine = now;
            err.println(Summary.format(
                    "%s: %,d programs so far, %,d rewritten", task, soFar.programs(), soFar.rewritten()));
        }
    }

    /** Takes the bar away, to make room for other output. The next {@link #show} brings it back. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            err.append("\r" + " ".repeat(WIDTH) + "\r").flush();
            bar = null;
        }
    }
}
