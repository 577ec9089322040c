package dev.plmcheck.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Verdict;
import dev.plmcheck.text.Extension;
import dev.plmcheck.text.Json;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How plmcheck did on passes whose verdicts are known. */
public record ZooScore(List<Report> faulty, List<Report> correct) {
    private static final String LINE = "%-40s %-13s %-12s %9s %8s %6s %10s";

    public static String heading() {
        return Summary.format(LINE, "pass", "outcome", "facet", "programs", "seconds", "lines", "to reduce");
    }

    /** One pass's row, which can be shown before the others are known. */
    public static String line(Report report, boolean isFaulty) {
        String name = Extension.PYTHON.strip(report.pass());
        long programs = report.tally().programs();
        if (report.findings().isEmpty()) {
            String seconds = Summary.format("%.2f", Summary.seconds(report.searched()));
            return Summary.format(LINE, name, isFaulty ? "MISSED" : report.verdict(), "", programs, seconds, "", "")
                    .stripTrailing();
        }
        Finding finding = report.findings().get(0);
        return Summary.format(
                LINE,
                name,
                isFaulty ? "caught" : "ACCUSED",
                finding.divergence().facet(),
                programs,
                Summary.format("%.2f", Summary.seconds(finding.timeToFind())),
                lines(finding),
                Summary.format("%.2f", Summary.seconds(finding.timeToReduce())));
    }

    public boolean isFull() {
        return catches().size() == faulty.size() && cleared() == correct.size();
    }

    public ObjectNode json() {
        return Json.object()
                .put("faulty", faulty.size())
                .put("caught", catches().size())
                .put("correct", correct.size())
                .put("cleared", cleared())
                .put("medianPrograms", median(finding -> finding.index() + 1.0))
                .put("medianSecondsToFind", median(finding -> Summary.seconds(finding.timeToFind())))
                .put("medianLines", median(ZooScore::lines))
                .put("mostLines", mostLines())
                .put("medianSecondsToReduce", median(finding -> Summary.seconds(finding.timeToReduce())));
    }

    @Override
    public String toString() {
        Columns table = new Columns().row("caught", catches().size() + " of " + faulty.size() + " faulty passes");
        if (!catches().isEmpty()) {
            table.row(
                    "found after",
                    Summary.format(
                            "a median of %.0f programs and %.2f s",
                            median(finding -> finding.index() + 1.0),
                            median(finding -> Summary.seconds(finding.timeToFind()))));
            table.row(
                    "reduced to",
                    Summary.format(
                            "a median of %.1f lines and at most %d, in a median of %.2f s",
                            median(ZooScore::lines),
                            mostLines(),
                            median(finding -> Summary.seconds(finding.timeToReduce()))));
        }
        return table.row("cleared", cleared() + " of " + correct.size() + " correct passes")
                .toString();
    }

    private List<Finding> catches() {
        return faulty.stream()
                .flatMap(report -> report.findings().stream().limit(1))
                .toList();
    }

    private long cleared() {
        return correct.stream()
                .filter(report -> report.verdict() == Verdict.EQUIVALENT)
                .count();
    }

    private int mostLines() {
        return catches().stream().mapToInt(ZooScore::lines).max().orElse(0);
    }

    private double median(ToDoubleFunction<Finding> measure) {
        double[] sorted = catches().stream().mapToDouble(measure).sorted().toArray();
        return sorted.length == 0 ? 0 : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static int lines(Finding finding) {
        return (int) finding.reduced().source().lines().count();
    }
}
