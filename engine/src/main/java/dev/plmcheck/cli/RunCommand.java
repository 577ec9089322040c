package dev.plmcheck.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.corpus.CaseFormat;
import dev.plmcheck.corpus.CaseTools;
import dev.plmcheck.corpus.RecordingFormat;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Raised;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Event;
import dev.plmcheck.report.ShellWords;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Extension;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = {
            "Runs one program once: sequentially, or as a pass rewrites it. A saved finding runs in its world.",
            "Exits with 1 if the program raises, 2 on bad input, and 3 if it could not be run to its end."
        })
final class RunCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "The program, or - for standard input, which prefix reads as it arrives.")
    Path file;

    @Option(names = "--inputs", paramLabel = "JSON", description = "The program's inputs, in place of its case file's.")
    Optional<String> inputs = Optional.empty();

    @Option(names = "--pass", paramLabel = "P", description = PassOptions.DESCRIPTION)
    Optional<String> pass = Optional.empty();

    @Mixin
    PassOptions passes = new PassOptions();

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Mixin
    ToolOptions tools = new ToolOptions();

    @Option(
            names = "--record",
            paramLabel = "CASE.py",
            description = "Save the program and its calls as a case, for check to explore offline.")
    Optional<Path> record = Optional.empty();

    @Option(names = "--json", paramLabel = "FILE", description = "Also write the outcome here, as JSON.")
    Optional<Path> json = Optional.empty();

    @Override
    Status run() {
        boolean piped = file.toString().equals("-");
        Case read = piped ? StandardInput.CASE : CaseFile.of(file).read();
        Case program =
                inputs.map(text -> read.withInputs(Json.read(text, "--inputs"))).orElse(read);
        Optional<Contender> contender = pass.map(passes::contender);
        Optional<CaseFile> destination = record.map(path -> destination(path, program));
        try (Lab lab = new Lab(1)) {
            return tools.with(program, pinned -> {
                // Only a run that is to be replayed may send real tools a made-up date, or ids that it has sent before.
                Case equipped = tools.given() && record.isEmpty()
                        ? pinned.withTools(CaseTools.of(pinned.toolbox().on(Toolbox.Clock.LIVE)))
                        : pinned;
                Run run = piped
                        ? StandardInput.run(System.in, equipped, contender, lab)
                        : lab.run(tools.given() ? equipped : lab.complete(equipped, programs.setup()), contender);
                Status status = report(equipped, run);
                destination.ifPresent(to -> save(ToolOptions.recorded(equipped, run, this::complain), to));
                Optional<String> gap = RecordingFormat.gap(run.trace().calls());
                gap.ifPresent(message -> complain(program.origin() + ": " + message));
                return gap.isPresent() ? Status.INCONCLUSIVE : status;
            });
        }
    }

    /** Settled before the run, whose writes cannot be taken back. Only an earlier recording is ever replaced. */
    private CaseFile destination(Path path, Case program) {
        CaseFile to = CaseFile.of(path);
        if (pass.isPresent()) {
            throw new BadInput("--record saves a sequential run; leave out --pass");
        } else if (!tools.given()) {
            throw new BadInput("--record saves calls to real tools; give --certificate or --tools");
        } else if (!Extension.PYTHON.ends(to.path().toString())) {
            throw BadInput.at(path, 0, "--record needs the name of a .py file");
        }
        boolean taken = Files.exists(to.settingsPath())
                ? !Files.exists(to.path())
                        || RecordingFormat.behind(to.read().toolbox()).isEmpty()
                : Files.exists(to.path()) && !TextFiles.readPython(to.path()).equals(program.source());
        if (taken) {
            throw BadInput.at(
                    path, 0, "it or its .json file exists, and is not a recording; record under another name");
        }
        return to;
    }

    private void save(Case recorded, CaseFile to) {
        if (Files.exists(to.path()) && TextFiles.readPython(to.path()).equals(recorded.source())) {
            TextFiles.write(to.settingsPath(), Json.pretty(CaseFormat.write(recorded)));
        } else {
            to.write(recorded);
        }
        out().println("recorded: " + ShellWords.join(List.of(launcher(), "check", ShellWords.path(to.path()))));
    }

    private Status report(Case program, Run run) {
        for (Event event : run.trace().log()) {
            if (event instanceof Event.Printed printed) {
                (printed.toStderr() ? err() : out()).append(printed.text()).flush();
            }
        }
        String stdout = run.trace().output(false);
        out().print(stdout.isEmpty() || stdout.endsWith("\n") ? "" : "\n");
        ObjectNode outcome = Json.object().putNull("result").putNull("exception");
        Status status = describe(program, run.outcome(), outcome);
        boolean virtual = program.toolbox().clock() == Toolbox.Clock.VIRTUAL;
        out().println("took " + run.trace().elapsedMs() + (virtual ? " virtual ms" : " ms"));
        outcome.put("stdout", stdout)
                .put("stderr", run.trace().output(true))
                .put("virtualMs", run.trace().elapsedMs());
        json.ifPresent(path -> TextFiles.write(path, Json.pretty(outcome)));
        return status;
    }

    private Status describe(Case program, Outcome outcome, ObjectNode into) {
        if (outcome instanceof Outcome.BrokenHelpers broken) {
            throw BadInput.at(pass.orElseThrow(), 0, "helpers failed: " + broken.reason());
        } else if (outcome instanceof Outcome.Ended ended) {
            into.set("result", ended.result());
            Raised error = ended.uncaught();
            if (error == null) {
                out().println("result = " + Request.python(ended.result()));
                return Status.OK;
            }
            into.put("exception", error.type()).put("line", error.line()).put("message", ended.message());
            String message = ended.message().isEmpty() ? "" : ": " + ended.message();
            err().println(program.origin() + ":" + error.line() + ": " + error.type() + message);
            return Status.FAILED;
        }
        String reason =
                outcome instanceof Outcome.OverBudget over ? over.reason() : ((Outcome.Unsupported) outcome).reason();
        into.put("stopped", reason);
        complain(program.origin() + ": not run to its end: " + reason);
        return Status.INCONCLUSIVE;
    }
}
