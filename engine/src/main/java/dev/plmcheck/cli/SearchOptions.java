package dev.plmcheck.cli;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Quantities;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that size a search. */
final class SearchOptions {
    @Option(names = "--programs", paramLabel = "N", description = "Generate this many programs for each pass.")
    Optional<String> programs = Optional.empty();

    @Option(
            names = "--time",
            paramLabel = "10s",
            description = "Search this long for each pass, not counting start-up and reduction.")
    Optional<String> time = Optional.empty();

    @Option(names = "--seed", paramLabel = "S", description = "A number, or \"random\". Default: 1.")
    Optional<String> seed = Optional.empty();

    @Option(names = "--jobs", paramLabel = "N", description = "Programs checked at once. Default: one for each core.")
    Optional<String> jobs = Optional.empty();

    /** The budget that was asked for, if any was. */
    Optional<Budget> budget() {
        return Quantities.budget(
                programs.map(text -> Quantities.programs("--programs", text)),
                time.map(text -> Quantities.time("--time", text)));
    }

    long seed() {
        return seed.map(text -> Quantities.seed("--seed", text)).orElse(Quantities.DEFAULT_SEED);
    }

    int jobs() {
        return jobs.map(text -> Quantities.jobs("--jobs", text)).orElse(Quantities.defaultJobs());
    }
}
