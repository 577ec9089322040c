package dev.plmcheck.cli;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.guest.Run;
import dev.plmcheck.pass.Explained;
import dev.plmcheck.pass.Passes;
import dev.plmcheck.report.Explanation;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Shows what a pass makes of one program: the rewrite, a timeline, and why each other call stays.")
final class ExplainCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The program.")
    Path file;

    @Option(names = "--inputs", paramLabel = "JSON", description = "The program's inputs, in place of its case file's.")
    Optional<String> inputs = Optional.empty();

    @Option(names = "--pass", paramLabel = "P", description = PassOptions.DESCRIPTION + " The default is plm.")
    String pass = "plm";

    @Mixin
    PassOptions passes = new PassOptions();

    @Override
    Status run() {
        Case read = CaseFile.of(file).read();
        Case program =
                inputs.map(text -> read.withInputs(Json.read(text, "--inputs"))).orElse(read);
        Contender contender = passes.contender(pass);
        try (Lab lab = new Lab(1)) {
            Run sequential = lab.run(program, Optional.empty());
            Run rewritten = lab.run(program, Optional.of(contender));
            Script tree = lab.call(guest -> guest.parse(program.source()));
            Optional<List<Explained.Unmoved>> unmoved = Passes.named(pass)
                    .map(builtIn -> ((Explained) builtIn)
                            .unmoved(tree, program.toolbox().effects()));
            out().print(new Explanation(
                    contender.name(), tree, lab.rewrite(program, contender), sequential, rewritten, unmoved));
        }
        return Status.OK;
    }
}
