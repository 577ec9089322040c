package dev.plmcheck.cli;

import dev.plmcheck.campaign.Contender;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that say how a pass is run, in every command that takes one. */
final class PassOptions {
    static final String DESCRIPTION =
            "A built-in name, a .py pass file, cmd:COMMAND, jsonl:COMMAND or runtime:COMMAND.";

    @Option(
            names = "--python",
            paramLabel = "EXE",
            description = "Run pass files' transform in this CPython, which is faster.")
    Optional<String> python = Optional.empty();

    Contender contender(String spec) {
        return Contender.named(spec, python);
    }

    /** The pass and these options again, for a replay command. */
    List<String> words(Contender contender) {
        List<String> words = new ArrayList<>(List.of("--pass", contender.spec()));
        python.ifPresent(executable -> words.addAll(List.of("--python", executable)));
        return words;
    }
}
