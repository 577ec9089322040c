package dev.plmcheck.certify;

import dev.plmcheck.generators.calls.Words;
import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Breakdown;
import dev.plmcheck.oracle.claims.Refutation;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Fixture;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Certifies the tools that a config names, or the tools of a Java fixture. */
public final class Certifier {
    private final Config config;
    private final Supplier<Source> sources;

    private Certifier(Config config, Supplier<Source> sources) {
        this.config = config;
        this.sources = sources;
    }

    /** The config's server or Python file. */
    public static Certifier of(Config config) {
        return new Certifier(config, () -> new ServerSource(config));
    }

    /** All of a fixture's tools, but for any that the config says not to call. */
    public static Certifier of(Supplier<? extends Fixture> fixtures, Config config) {
        return new Certifier(config, () -> new JavaSource(fixtures, config));
    }

    /**
     * Starts the tools, tries every claim, and stops them.
     *
     * @param progress told of each phase, and of each broken promise as it is found
     */
    public Certificate certify(long seed, Consumer<String> progress) {
        try (Source source = sources.get();
                Bench bench = bench(source)) {
            return new Examination(new Stage(config, bench, Candidate.all(config, source), seed), source, progress)
                    .run(seed);
        }
    }

    /** Runs each of a certificate's refutations again, and says of each whether it still stands. */
    public Map<String, Optional<Refutation>> replay(Path certificate) {
        SavedCertificate saved = SavedCertificate.read(certificate);
        Map<String, Optional<Refutation>> results = new LinkedHashMap<>();
        try (Source source = sources.get();
                Bench bench = bench(source)) {
            bench.resetBy(Bench.Reset.RESTART, saved.restores());
            Set<String> listed = Candidate.all(config, source).stream()
                    .filter(Candidate::isListed)
                    .map(Candidate::name)
                    .collect(Collectors.toSet());
            saved.trials(listed)
                    .forEach((label, trial) ->
                            results.put(label, trial.method().on(bench).confirm(trial)));
        } catch (Breakdown e) {
            throw new BadInput(e.toString());
        }
        return results;
    }

    private Bench bench(Source source) {
        return new Bench(source, config.effort().callTimeout(), Set.copyOf(Words.NAMES), config.ignore());
    }
}
