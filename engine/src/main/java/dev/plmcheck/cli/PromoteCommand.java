package dev.plmcheck.cli;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Extension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "promote", description = "Copies a saved finding, with its world, among the cases that you commit.")
final class PromoteCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FINDING", description = "The finding's .py file.")
    Path finding;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "DIR",
            description = "The folder of cases. Default: src/test/plm.")
    Path folder = Path.of("src", "test", "plm");

    @Option(names = "--name", paramLabel = "NAME", description = "What to call the case. Default: the finding's name.")
    Optional<String> name = Optional.empty();

    @Override
    Status run() {
        Case found = CaseFile.of(finding).read();
        if (found.world().isEmpty()) {
            throw BadInput.at(finding, 0, "not a saved finding: no \"world\" in a .json file beside it");
        }
        CaseFile copy = CaseFile.of(folder.resolve(Extension.PYTHON.strip(name.orElse(found.name())) + ".py"));
        if (copy.settingsPath().endsWith(CaseFile.DEFAULTS)) {
            throw BadInput.at(
                    copy.settingsPath(), 0, "this name is for the folder's defaults; choose another with --name");
        }
        for (Path taken : List.of(copy.path(), copy.settingsPath())) {
            if (Files.exists(taken)) {
                throw BadInput.at(taken, 0, "exists already; choose another name with --name");
            }
        }
        copy.write(found);
        out().println("wrote " + copy.path() + " and " + copy.settingsPath());
        return Status.OK;
    }
}
