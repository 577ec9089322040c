package dev.plmcheck.cli;

import dev.plmcheck.pass.Passes;
import dev.plmcheck.report.Columns;
import picocli.CommandLine.Command;

@Command(name = "passes", description = "Lists the built-in passes.")
final class PassesCommand extends Subcommand {
    @Override
    Status run() {
        Columns passes = new Columns();
        Passes.ALL.forEach(pass -> passes.row(pass.name(), pass.summary()));
        out().print(passes);
        return Status.OK;
    }
}
