package dev.plmcheck.junit;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Quantities;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.platform.engine.ConfigurationParameters;

/** The settings that come from {@code -D} and {@code junit-platform.properties}. One that is blank is not set. */
record Parameters(ConfigurationParameters all) {
    /** {@code plmcheck.seed}: a number, or "random". */
    Optional<Long> seed() {
        return read("plmcheck.seed", Quantities::seed);
    }

    /** {@code plmcheck.programs} and {@code plmcheck.time}: either replaces a class's whole budget. */
    Optional<Budget> budget() {
        return Quantities.budget(
                read("plmcheck.programs", Quantities::programs), read("plmcheck.time", Quantities::time));
    }

    /** {@code plmcheck.programs=0} leaves generation out. */
    boolean generates() {
        return !text("plmcheck.programs").equals(Optional.of("0"));
    }

    /** {@code plmcheck.jobs}: by default, one for each core. */
    int jobs() {
        return read("plmcheck.jobs", Quantities::jobs).orElse(Quantities.defaultJobs());
    }

    /** {@code plmcheck.python}: a CPython for pass files. */
    Optional<String> python() {
        return text("plmcheck.python");
    }

    /** {@code plmcheck.pass}: the pass of a selected path, and of a class that names none. */
    String pass() {
        return text("plmcheck.pass").orElse("plm");
    }

    /** {@code plmcheck.out}: where findings and reports go. */
    Path out() {
        return Path.of(text("plmcheck.out").orElse("target/plmcheck"));
    }

    private <T> Optional<T> read(String key, BiFunction<String, String, T> reader) {
        return text(key).map(text -> reader.apply(key, text));
    }

    private Optional<String> text(String key) {
        return all.get(key).map(String::strip).filter(text -> !text.isEmpty());
    }
}
