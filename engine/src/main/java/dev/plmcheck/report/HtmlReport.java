package dev.plmcheck.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.resolver.ClasspathResolver;
import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.oracle.Overlap;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.TextFiles;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One page that needs no other file, no script and no network. The template escapes every value. */
public record HtmlReport(List<Check> checks, List<Table> certificates) {
    /** A table under a title. A cell whose text is a verdict is coloured as one. */
    public record Table(String title, List<String> headings, List<List<String>> rows) {}

    record Feature(String name, long generated, long rewritten) {
        public long share() {
            return 100 * rewritten / Math.max(1, generated);
        }
    }

    /** Writes the page, and tells whether it could. Nobody asked for it, so a failure is no more than a complaint. */
    public boolean save(Path file, Consumer<String> complaints) {
        try {
            TextFiles.write(file, render());
            return true;
        } catch (BadInput unwritten) {
            complaints.accept(String.valueOf(unwritten.getMessage()));
            return false;
        }
    }

    String render() {
        Map<String, Object> page = Map.of(
                "checks",
                IntStream.range(0, checks.size())
                        .mapToObj(i -> section(checks.get(i), i + 1))
                        .toList(),
                "certificates",
                certificates);
        return new DefaultMustacheFactory(new ClasspathResolver("dev/plmcheck/report"))
                .compile("report.html.mustache")
                .execute(new StringWriter(), page)
                .toString();
    }

    private static Map<String, Object> section(Check check, int number) {
        Report report = check.report();
        return Map.of(
                "number", number,
                "pass", report.pass(),
                "verdict", report.verdict().toString(),
                "counts",
                        List.of(
                                        report.tally().programs(),
                                        report.tally().rewritten(),
                                        report.tally().comparisons())
                                .stream()
                                .map(count -> Summary.format("%,d", count))
                                .toList(),
                "gain", gain(report.tally().overlap()),
                "summary", Summary.rows(report),
                "problems", report.problems(),
                "findings",
                        report.findings().stream()
                                .map(finding -> finding(finding, check.replay(finding)))
                                .toList(),
                "featureCount", report.features().size(),
                "features", features(report));
    }

    private static Map<String, Object> finding(Finding finding, Replay replay) {
        return Map.of(
                "headline", FindingText.headline(finding),
                "origin", finding.origin(),
                "listing", ListedLine.of(finding),
                "inputs", FindingText.inputs(finding).orElse(""),
                "world", ListedLine.notes(finding, 0),
                "diff",
                        finding.rewrittenSource().isEmpty()
                                ? List.of()
                                : DiffLine.between(finding.reduced().source(), finding.rewrittenSource()),
                "facts", finding.divergence().facts(),
                "timelines", Timeline.of(finding.divergence()),
                "replay", replay.command());
    }

    private static String gain(Overlap overlap) {
        return overlap.sequentialMs() == 0
                ? ""
                : Summary.format(
                        "%.0f%%", 100.0 * (overlap.sequentialMs() - overlap.rewrittenMs()) / overlap.sequentialMs());
    }

    /** The least rewritten come first, because they are the least tested. */
    private static List<Feature> features(Report report) {
        return report.features().entrySet().stream()
                .map(it -> new Feature(
                        it.getKey(), it.getValue(), report.rewrittenFeatures().getOrDefault(it.getKey(), 0L)))
                .sorted(Comparator.comparingLong(Feature::share).thenComparing(feature -> -feature.generated()))
                .toList();
    }
}
