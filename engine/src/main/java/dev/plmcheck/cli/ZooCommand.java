package dev.plmcheck.cli;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Campaign;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.campaign.Listener;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.corpus.Zoo;
import dev.plmcheck.report.Check;
import dev.plmcheck.report.CheckJson;
import dev.plmcheck.report.Filing;
import dev.plmcheck.report.HtmlReport;
import dev.plmcheck.report.ZooScore;
import dev.plmcheck.text.BadInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "zoo",
        description = {
            "Scores plmcheck on the bundled faulty and correct passes, by generation alone, for up to 10 s each.",
            "Exits with 1 unless every faulty pass is caught and every correct one is found equivalent."
        })
final class ZooCommand extends Subcommand {
    @Parameters(paramLabel = "NAME", description = "Only these passes.")
    List<String> names = new ArrayList<>();

    @Mixin
    PassOptions passes = new PassOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Mixin
    ReportOptions reports = new ReportOptions();

    @Override
    Status run() {
        Budget budget = search.budget().orElse(Budget.of(Duration.ofSeconds(10)));
        Settings settings = Settings.seeded(search.seed());
        Zoo zoo = Zoo.unpack(reports.folder.resolve("zoo"));
        List<String> known = Stream.concat(zoo.faulty().stream(), zoo.correct().stream())
                .map(Zoo.Specimen::name)
                .toList();
        names.stream().filter(name -> !known.contains(name)).findFirst().ifPresent(name -> {
            throw new BadInput("no pass \"" + name + "\" in the zoo; see " + reports.folder.resolve("zoo"));
        });
        out().println(ZooScore.heading());
        List<Check> faulty;
        List<Check> correct;
        try (Lab lab = new Lab(search.jobs())) {
            faulty = check(zoo.faulty(), true, lab, settings, budget);
            correct = check(zoo.correct(), false, lab, settings, budget);
        }
        ZooScore score = new ZooScore(
                faulty.stream().map(Check::report).toList(),
                correct.stream().map(Check::report).toList());
        out().println("\n" + score);
        List<Check> all = Stream.concat(faulty.stream(), correct.stream()).toList();
        reports.writePage(new HtmlReport(all, List.of()), this);
        reports.writeJson(CheckJson.write(all).set("score", score.json()));
        return score.isFull() ? Status.OK : Status.FAILED;
    }

    private List<Check> check(List<Zoo.Specimen> specimens, boolean faulty, Lab lab, Settings settings, Budget budget) {
        List<Check> checks = new ArrayList<>();
        for (Zoo.Specimen specimen : specimens) {
            if (names.isEmpty() || names.contains(specimen.name())) {
                Contender contender = passes.contender(specimen.file().toString());
                Filing filing = reports.filing(contender.name(), passes.words(contender));
                try (Campaign campaign = lab.campaign(contender, settings, Listener.NONE)) {
                    Report report = campaign.generate(budget, List.of());
                    report.findings().forEach(filing::file);
                    out().println(ZooScore.line(report, faulty));
                    checks.add(new Check(report, settings, passes.words(contender), filing.replays()));
                }
            }
        }
        return checks;
    }
}
