package dev.plmcheck.cli;

import dev.plmcheck.report.Check;
import dev.plmcheck.report.CheckJson;
import dev.plmcheck.report.Filing;
import dev.plmcheck.report.FindingText;
import dev.plmcheck.report.HtmlReport;
import dev.plmcheck.report.Shards;
import dev.plmcheck.report.Summary;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.JsonField;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = {
            "Joins the results of \"check --shard\" into those of the whole campaign, and saves its findings.",
            "Exits as check does. A shard that is missing is bad input."
        })
final class MergeCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "What each shard wrote with --json.")
    List<Path> files = new ArrayList<>();

    @Mixin
    ReportOptions reports = new ReportOptions();

    @Override
    Status run() {
        Map<List<String>, List<Check>> byPass = new LinkedHashMap<>();
        for (Path file : files) {
            List<Check> shards = CheckJson.read(JsonField.read(file));
            if (shards.isEmpty()) {
                throw BadInput.at(file, 0, "holds no check");
            }
            shards.forEach(shard -> byPass.computeIfAbsent(shard.options(), unused -> new ArrayList<>())
                    .add(shard));
        }
        List<Check> checks = byPass.values().stream().map(Shards::merge).toList().stream()
                .map(this::publish)
                .toList();
        reports.writePage(new HtmlReport(checks, List.of()), this);
        reports.writeJson(CheckJson.write(checks));
        return checks.stream().map(check -> Status.of(check.report())).reduce(Status.OK, Status::and);
    }

    /** The shards saved their findings on other machines, so they are saved again here. */
    private Check publish(Check whole) {
        Filing filing = reports.filing(whole.report().pass(), whole.options());
        whole.report().findings().forEach(finding -> out().println(FindingText.of(finding, filing.file(finding))));
        whole.report().problems().stream().distinct().forEach(this::complain);
        out().println(Summary.text(whole.report()));
        return new Check(whole.report(), whole.settings(), whole.options(), filing.replays());
    }
}
