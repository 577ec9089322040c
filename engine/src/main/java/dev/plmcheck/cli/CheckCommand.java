package dev.plmcheck.cli;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Campaign;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.campaign.Quantities;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.corpus.Cases;
import dev.plmcheck.corpus.Corpus;
import dev.plmcheck.corpus.RecordingFormat;
import dev.plmcheck.report.Check;
import dev.plmcheck.report.CheckJson;
import dev.plmcheck.report.Filing;
import dev.plmcheck.report.HtmlReport;
import dev.plmcheck.report.Summary;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Recording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Compares programs with their rewrites, in every world.",
            "Without paths: a pass's saved findings, the bundled corpus, and then 1000 generated programs.",
            "Exits with 0 if equivalent, 1 if divergent, 2 on bad input, and 3 if inconclusive."
        })
final class CheckCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            description = "Check these cases or folders; with --programs or --time, also generate from them.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--pass",
            paramLabel = "P",
            defaultValue = "plm",
            description = {PassOptions.DESCRIPTION, "May be repeated. Default: plm."})
    List<String> specs = new ArrayList<>();

    @Mixin
    PassOptions passes = new PassOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Mixin
    ToolOptions tools = new ToolOptions();

    @Option(names = "--no-corpus", description = "Leave out the bundled corpus and saved findings.")
    boolean noCorpus;

    @Option(names = "--keep-going", description = "Go on after a finding, and report one for each cause.")
    boolean keepGoing;

    @Option(
            names = "--ignore",
            paramLabel = "FACET",
            split = ",",
            description = "Don't compare this facet. May be repeated.")
    List<String> ignored = new ArrayList<>();

    @Option(names = "--observe", paramLabel = "all|result", description = "Which variables to compare. Default: all.")
    Optional<String> observed = Optional.empty();

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Option(names = "--shard", paramLabel = "i/n", description = "Check only this share of the programs; see merge.")
    Optional<String> shard = Optional.empty();

    @Mixin
    ReportOptions reports = new ReportOptions();

    private final Set<String> complaints = new HashSet<>();

    @Override
    Status run() {
        Settings settings = settings();
        Optional<Budget> budget =
                search.budget().or(() -> Optional.of(Quantities.DEFAULT_BUDGET).filter(it -> paths.isEmpty()));
        List<Contender> contenders =
                specs.stream().distinct().map(passes::contender).toList();
        Cases given = Cases.read(CaseFile.listAll(paths));
        complainOnce(given.problems());
        if (!paths.isEmpty() && given.good().isEmpty()) {
            return Status.BAD_INPUT;
        } else if (paths.isEmpty() && tools.given()) {
            throw new BadInput("--certificate and --tools need the paths of programs that call those tools");
        }
        List<Check> checks = new ArrayList<>();
        try (Lab lab = new Lab(search.jobs())) {
            Cases offline = Cases.of(given.good().stream()
                            .map(program -> tools.offline(program, lab, this::complain))
                            .toList())
                    .plus(new Cases(List.of(), given.problems()));
            for (Contender contender : contenders) {
                try {
                    checks.add(check(lab, contender, settings, offline, budget));
                } catch (BadInput e) {
                    complainOnce(List.of(String.valueOf(e.getMessage())));
                }
            }
            offline.good().forEach(this::tellOfMisses);
        }
        if (!checks.isEmpty()) {
            reports.writePage(new HtmlReport(checks, List.of()), this);
        }
        reports.writeJson(CheckJson.write(checks));
        return checks.stream()
                .map(check -> Status.of(check.report()))
                .reduce(complaints.isEmpty() ? Status.OK : Status.BAD_INPUT, Status::and);
    }

    private void tellOfMisses(Case program) {
        RecordingFormat.behind(program.toolbox())
                .map(Recording::misses)
                .filter(misses -> !misses.isEmpty())
                .ifPresent(misses -> out().print(program.origin()
                        + ": not recorded, so these failed in the worlds that reached them:\n"
                        + String.join("\n", misses).indent(2)));
    }

    private Settings settings() {
        Settings whole = Settings.seeded(search.seed())
                .ignoring(ignored.stream()
                        .map(text -> Quantities.facet("--ignore", text))
                        .collect(Collectors.toSet()))
                .keepingGoing(keepGoing)
                .observingOnlyResult(Quantities.onlyResult("--observe", observed.orElse("all")))
                .withSetup(programs.setup());
        return shard.map(text -> Quantities.shard("--shard", text, whole)).orElse(whole);
    }

    private Check check(Lab lab, Contender contender, Settings settings, Cases given, Optional<Budget> budget) {
        Filing filing = reports.filing(contender.name(), options(contender));
        // Shards must agree on the list of cases, and each machine has saved its own findings.
        boolean replays = budget.isPresent() && !noCorpus && shard.isEmpty();
        Cases cases = Cases.read(replays ? filing.earlier() : List.of())
                .plus(paths.isEmpty() && !noCorpus ? Cases.of(Corpus.cases()) : given);
        Report report;
        try (Progress progress = Progress.on(err());
                Campaign campaign = lab.campaign(contender, settings, new Commentary(out(), progress, filing))) {
            progress.begin(contender.name(), Budget.of(cases.good().size()));
            // Every shard reads every file, and a merge should count a bad one once.
            report = campaign.check(cases.good()).withProblems(settings.shard() == 0 ? cases.problems() : List.of());
            if (budget.isPresent() && (keepGoing || report.findings().isEmpty())) {
                progress.begin(contender.name(), budget.get());
                report = report.plus(campaign.generate(budget.get(), given.good()));
            }
        }
        complainOnce(report.problems());
        out().println(Summary.text(report));
        return new Check(report, settings, options(contender), filing.replays());
    }

    /** Every option that a finding needs in order to show again. */
    private List<String> options(Contender contender) {
        List<String> words = new ArrayList<>(passes.words(contender));
        ignored.forEach(facet -> words.addAll(List.of("--ignore", facet)));
        observed.ifPresent(variables -> words.addAll(List.of("--observe", variables)));
        return words;
    }

    private void complainOnce(List<String> problems) {
        problems.stream().filter(complaints::add).forEach(this::complain);
    }
}
