package dev.plmcheck.cli;

import dev.plmcheck.corpus.Setup;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that complete programs which don't run as they stand. */
final class ProgramOptions {
    @Option(
            names = "--entry",
            paramLabel = "NAME",
            description = "Call this function in each program that defines it and leaves it uncalled.")
    Optional<String> entry = Optional.empty();

    @Option(
            names = "--discover",
            negatable = true,
            description =
                    "Guess entry points, and simulate tools that nothing defines. Default: in check, where a case says nothing else.")
    Optional<Boolean> discover = Optional.empty();

    Setup setup() {
        return new Setup(entry, discover);
    }
}
