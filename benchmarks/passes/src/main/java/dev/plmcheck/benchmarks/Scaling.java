package dev.plmcheck.benchmarks;

import dev.plmcheck.campaign.Campaign;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.campaign.Listener;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.certify.Certifier;
import dev.plmcheck.certify.Config;
import dev.plmcheck.certify.Effort;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.report.Check;
import dev.plmcheck.report.HtmlReport;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Times each job besides the search at a usual size and at ten times that, warm. */
public final class Scaling {
    private static final Path FOLDER = Path.of("target", "benchmarks", "scaling");
    private static final Settings SETTINGS = Settings.seeded(1);

    private Scaling() {}

    public static void main(String[] args) {
        System.out.println("| job | size | seconds | at ten times the size | ratio |\n| --- | --: | --: | --: | --: |");
        try (Lab lab = new Lab(1)) {
            row(
                    "reducing a program, by lines",
                    30,
                    lines -> finding(lab, lines).findings().get(0).timeToReduce());
            Report one = finding(lab, 30);
            row("the HTML report, by findings", 100, findings -> page(one, findings));
        }
        row("JUnit discovery, by case files", 5000, Scaling::discovery);
        row("certifying, by tools", 3, Scaling::certification);
    }

    private static void row(String job, int size, IntFunction<Duration> work) {
        List<Double> seconds = IntStream.of(size, size, 10 * size)
                .mapToObj(each -> work.apply(each).toNanos() / 1e9)
                .toList();
        System.out.printf(
                "| %s | %,d | %.2f | %.2f | %.1f |%n",
                job, size, seconds.get(1), seconds.get(2), seconds.get(2) / seconds.get(1));
    }

    /** The two lines that futures gets wrong are a third of the program apart. */
    private static Report finding(Lab lab, int lines) {
        String source = IntStream.range(0, lines)
                .mapToObj(n -> n == lines / 3
                        ? "word = echo('a')\n"
                        : n == 2 * lines / 3 ? "result = type(word) is str\n" : "x" + n + " = [" + n + "]\n")
                .collect(Collectors.joining());
        try (Campaign campaign = lab.campaign(Contender.named("futures", Optional.empty()), SETTINGS, Listener.NONE)) {
            return campaign.check(Case.of("long", source));
        }
    }

    private static Duration page(Report one, int findings) {
        Report many =
                one.withFindings(Collections.nCopies(findings, one.findings().get(0)));
        HtmlReport page = new HtmlReport(List.of(new Check(many, SETTINGS, List.of(), Map.of())), List.of());
        return timed(() -> page.save(FOLDER.resolve("report.html"), System.err::println));
    }

    private static Duration discovery(int files) {
        Path cases = FOLDER.resolve("cases-" + files);
        IntStream.range(0, files).forEach(n -> TextFiles.write(cases.resolve(n + ".py"), "result = echo(" + n + ")\n"));
        return timed(() -> LauncherFactory.create()
                .discover(LauncherDiscoveryRequestBuilder.request()
                        .selectors(DiscoverySelectors.selectDirectory(cases.toFile()))
                        .filters(EngineFilter.includeEngines("plmcheck"))
                        .build()));
    }

    private static Duration certification(int count) {
        List<Tool> tools = IntStream.range(0, count)
                .<Tool>mapToObj(n -> Tool.of("echo" + n, Effect.SNAPSHOT, request -> request.kwargs())
                        .withSchema("{\"properties\": {\"key\": {\"type\": \"string\"}}}"))
                .toList();
        Config config = Config.DEFAULT.withEffort(Effort.DEFAULT.withPrograms(0));
        return timed(() -> Certifier.of(() -> () -> tools, config).certify(1, step -> {}));
    }

    private static Duration timed(Runnable work) {
        long began = System.nanoTime();
        work.run();
        return Duration.ofNanos(System.nanoTime() - began);
    }
}
