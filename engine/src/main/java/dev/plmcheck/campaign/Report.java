package dev.plmcheck.campaign;

import dev.plmcheck.text.BadInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What checking one pass showed.
 *
 * @param searched the time spent searching, without start-up and reduction
 * @param problems the cases that are at fault themselves, each with its place and cause
 * @param doubts the programs on which no verdict is possible, each with the reason
 * @param skipped how many programs were not compared, by reason
 * @param features how many generated programs had each language feature
 * @param rewrittenFeatures how many of those the pass changed
 */
public record Report(
        String pass,
        long seed,
        Tally tally,
        Duration searched,
        List<Finding> findings,
        List<String> problems,
        List<String> doubts,
        Map<String, Long> skipped,
        Map<String, Long> features,
        Map<String, Long> rewrittenFeatures,
        Remarks remarks) {
    /** The report of having checked nothing. */
    public static Report empty(String pass, long seed) {
        return new Report(
                pass,
                seed,
                Tally.NONE,
                Duration.ZERO,
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Remarks.NONE);
    }

    public Verdict verdict() {
        if (!findings.isEmpty()) {
            return Verdict.DIVERGENT;
        }
        return whyInconclusive().isEmpty() ? Verdict.EQUIVALENT : Verdict.INCONCLUSIVE;
    }

    /** What stands in the way of calling the pass equivalent, findings aside. */
    public List<String> whyInconclusive() {
        if (!doubts.isEmpty() || tally.rewritten() > 0) {
            return doubts;
        }
        return List.of(
                tally.programs() == 0
                        ? "no program was checked"
                        : skipped.isEmpty()
                                ? "the pass changed no program"
                                : "no program was both changed by the pass and compared");
    }

    public Report withFindings(List<Finding> others) {
        return new Report(
                pass, seed, tally, searched, others, problems, doubts, skipped, features, rewrittenFeatures, remarks);
    }

    /** This report, and cases that never reached the campaign because they could not be read. */
    public Report withProblems(List<String> more) {
        return new Report(
                pass,
                seed,
                tally,
                searched,
                findings,
                concat(more, problems),
                doubts,
                skipped,
                features,
                rewrittenFeatures,
                remarks);
    }

    /** Throws {@link BadInput} if a case was itself at fault. */
    public Report requireGoodCases() {
        if (!problems.isEmpty()) {
            throw new BadInput(String.join("\n", problems));
        }
        return this;
    }

    /** Both reports as one. Of findings with one cause, this report's is kept. */
    public Report plus(Report other) {
        Map<String, Finding> byCause = new LinkedHashMap<>();
        concat(findings, other.findings)
                .forEach(finding ->
                        byCause.merge(finding.cause(), finding, (kept, again) -> kept.seenAgain(again.occurrences())));
        return new Report(
                pass,
                seed,
                tally.plus(other.tally),
                searched.plus(other.searched),
                new ArrayList<>(byCause.values()),
                concat(problems, other.problems),
                concat(doubts, other.doubts),
                sum(skipped, other.skipped),
                sum(features, other.features),
                sum(rewrittenFeatures, other.rewrittenFeatures),
                remarks.plus(other.remarks));
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static Map<String, Long> sum(Map<String, Long> first, Map<String, Long> second) {
        Map<String, Long> sum = new TreeMap<>(first);
        second.forEach((key, count) -> sum.merge(key, count, Long::sum));
        return sum;
    }
}
