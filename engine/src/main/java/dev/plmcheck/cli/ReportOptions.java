package dev.plmcheck.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.corpus.SavedFindings;
import dev.plmcheck.report.Filing;
import dev.plmcheck.report.HtmlReport;
import dev.plmcheck.report.ShellWords;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that say where findings and reports go. */
final class ReportOptions {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where findings and report.html go. Default: target/plmcheck.")
    Path folder = Path.of("target", "plmcheck");

    @Option(names = "--json", paramLabel = "FILE", description = "Also write the results here, as JSON.")
    Optional<Path> json = Optional.empty();

    /** Saves a pass's findings, which {@code check} replays when given these options. */
    Filing filing(String pass, List<String> options) {
        return new Filing(
                new SavedFindings(folder, pass),
                file -> ShellWords.join(List.of(Subcommand.launcher(), "check", ShellWords.path(file))) + " "
                        + ShellWords.join(options));
    }

    void writeJson(JsonNode results) {
        json.ifPresent(file -> TextFiles.write(file, Json.pretty(results)));
    }

    void writePage(HtmlReport page, Subcommand command) {
        Path file = folder.resolve("report.html");
        if (page.save(file, command::complain)) {
            command.out().println("report: " + file);
        }
    }
}
