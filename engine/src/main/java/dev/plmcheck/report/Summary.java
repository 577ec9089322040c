package dev.plmcheck.report;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Tally;
import dev.plmcheck.oracle.Overlap;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A report's verdict and counts, in words. */
public final class Summary {
    record Row(String label, String text) {}

    private Summary() {}

    public static String text(Report report) {
        Columns table = new Columns();
        rows(report).forEach(row -> table.row(row.label(), row.text()));
        return report.pass() + ": " + report.verdict() + "\n" + table;
    }

    /** A failed test's message: the findings if there are any, and else the verdict with its reasons. */
    public static String failure(Report report, Function<Finding, Replay> replays) {
        return report.findings().isEmpty()
                ? text(report)
                : report.findings().stream()
                        .map(finding -> FindingText.of(finding, replays.apply(finding)))
                        .collect(Collectors.joining("\n"));
    }

    public static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }

    /** Formats alike in every locale, as the rest of the text is English. */
    public static String format(String pattern, Object... values) {
        return new Formatter(Locale.ROOT).format(pattern, values).toString();
    }

    static List<Row> rows(Report report) {
        Tally tally = report.tally();
        Overlap overlap = tally.overlap();
        List<Row> rows = new ArrayList<>();
        if (report.findings().isEmpty()) {
            report.whyInconclusive().forEach(reason -> rows.add(new Row("because", reason)));
        }
        report.findings()
                .forEach(finding -> rows.add(new Row(
                        "finding",
                        format(
                                "%s, in %s%s",
                                finding.divergence().facet(),
                                finding.origin(),
                                finding.occurrences() > 1 ? format(" and %,d more", finding.occurrences() - 1) : ""))));
        rows.add(new Row(
                "programs",
                format(
                        "%,d checked, %,d rewritten; %.1f lines on average; seed %d; %.1f s",
                        tally.programs(),
                        tally.rewritten(),
                        tally.meanLines(),
                        report.seed(),
                        seconds(report.searched()))));
        if (tally.rewritten() > 0) {
            rows.add(new Row(
                    "worlds",
                    format(
                            "%,d compared; exhausted for %,d of the programs, sampled for %,d",
                            tally.comparisons(), tally.rewritten() - tally.sampled(), tally.sampled())));
            rows.add(new Row(
                    "early calls",
                    format(
                            "%,d started early: %,d claimed, %,d superseded, %,d discarded",
                            overlap.started(), overlap.claimed(), overlap.superseded(), overlap.discarded())));
        }
        if (overlap.sequentialMs() > 0) {
            rows.add(new Row(
                    "virtual time",
                    format("%,d ms sequential, %,d ms rewritten", overlap.sequentialMs(), overlap.rewrittenMs())));
        }
        if (tally.opaque() > 0) {
            rows.add(new Row("not compared", format("opaque values, in %,d of the programs", tally.opaque())));
        }
        report.skipped().forEach((reason, count) -> rows.add(new Row("skipped", format("%,d: %s", count, reason))));
        rows.addAll(ExerciseRows.of(report.remarks().cases()));
        report.remarks().notes().forEach(note -> rows.add(new Row("note", note)));
        if (!report.problems().isEmpty()) {
            rows.add(new Row(
                    "bad cases", format("%,d not checked", report.problems().size())));
        }
        return rows;
    }
}
