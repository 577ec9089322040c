package dev.plmcheck.cli;

import dev.plmcheck.campaign.Lab;
import dev.plmcheck.certify.RealTools;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseTools;
import dev.plmcheck.corpus.RecordingFormat;
import dev.plmcheck.guest.Run;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Effect;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The options that give a program real tools. */
final class ToolOptions {
    @Option(
            names = "--certificate",
            paramLabel = "FILE",
            description = "Use this certificate's real tools, with the effects they earned.")
    Optional<Path> certificate = Optional.empty();

    @Option(
            names = "--tools",
            paramLabel = "CONFIG",
            description = "Use this certify config's real tools, with the effects they declare.")
    Optional<Path> config = Optional.empty();

    boolean given() {
        if (certificate.isPresent() && config.isPresent()) {
            throw new BadInput("give --certificate or --tools, not both");
        }
        return certificate.isPresent() || config.isPresent();
    }

    /** Does the work with the real tools in place of the case's own, if any were asked for, and then stops them. */
    <T> T with(Case program, Function<Case, T> work) {
        if (!given()) {
            return work.apply(program);
        } else if (program.world().isPresent()) {
            throw BadInput.at(
                    program.origin(), 0, "a saved finding has its own tools; leave out --certificate and --tools");
        }
        try (RealTools tools =
                certificate.map(RealTools::certified).orElseGet(() -> RealTools.declared(config.orElseThrow()))) {
            return work.apply(program.withTools(CaseTools.of(tools.toolbox())));
        }
    }

    /**
     * The case as {@code check} explores it. Real tools are called in one sequential run only, and all else is replayed
     * from that; a case that is a recording already makes no call, and must not have stronger effects than theirs.
     */
    Case offline(Case program, Lab lab, Consumer<String> notes) {
        return !given()
                ? program
                : with(program, real -> {
                    if (RecordingFormat.behind(program.toolbox()).isEmpty()) {
                        return recorded(real, lab.run(real, Optional.empty()), notes);
                    }
                    real.toolbox().effects().forEach((tool, effect) -> {
                        Effect recorded = program.toolbox().effect(tool);
                        if (recorded.compareTo(effect) < 0) {
                            throw BadInput.at(
                                    program.origin(),
                                    0,
                                    tool + " was recorded as a " + recorded + ", but is a " + effect
                                            + " now; record the program again");
                        }
                    });
                    return program;
                });
    }

    static Case recorded(Case program, Run run, Consumer<String> notes) {
        Case recorded = program.completed(
                program.source(),
                program.inputs(),
                RecordingFormat.of(program.toolbox().effects(), run.trace().calls()));
        program.toolbox().effects().forEach((tool, effect) -> {
            if (recorded.toolbox().effect(tool) != effect) {
                notes.accept(
                        tool
                                + " answered equal requests differently, so it is recorded as a write, which never starts early");
            }
        });
        return recorded;
    }
}
