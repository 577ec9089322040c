package dev.plmcheck.oracle.claims;

import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Holds the tools on trial: resets them, and remembers how they behave. For one thread. */
public final class Bench implements AutoCloseable {
    /** How clean a run's starting state has to be. */
    public enum Start {
        /** Whatever earlier runs left, for as long as a reset would cost more than it is worth. */
        USED,
        FRESH,
        RESTARTED
    }

    /** How a fresh start is made. */
    public enum Reset {
        NONE,
        TIDY,
        RESTART
    }

    private static final int MAX_HISTORY = 2000;
    private static final long CHEAP_RESET_NANOS = 5_000_000;

    private final Subject subject;
    private final Set<String> names;
    private final Set<String> ignored;
    private final Caller caller;
    private final Set<Spot> noise = new HashSet<>();
    private final Set<Spot> erratic = new HashSet<>();
    private final Set<Set<String>> watched = new HashSet<>();
    private final List<Request> history = new ArrayList<>();
    private @Nullable Fixture fixture;
    private Reset reset = Reset.RESTART;
    private boolean restores;
    private long resetNanos;
    private long resetAt;
    private long restartNanos;

    /**
     * @param names made-up words that may be replaced by others
     * @param ignored fields that are left out of every comparison
     */
    public Bench(Subject subject, Duration timeout, Set<String> names, Set<String> ignored) {
        this.subject = subject;
        this.names = names;
        this.ignored = ignored;
        this.caller = new Caller(timeout);
    }

    /** @param restores whether a reset is known to undo writes; if not, each run makes up new names */
    public void resetBy(Reset reset, boolean restores) {
        this.reset = reset;
        this.restores = restores;
    }

    public Run start(Start start) {
        boolean worn = resetNanos < CHEAP_RESET_NANOS
                || System.nanoTime() - resetAt > 8 * resetNanos
                || history.size() > MAX_HISTORY;
        if (fixture == null || start == Start.RESTARTED) {
            reset(Reset.RESTART);
        } else if (reset != Reset.NONE && (start == Start.FRESH || worn)) {
            reset(reset);
        }
        return new Run(this, new Aliases(names, restores ? "" : unusedSuffix()));
    }

    /** Forgets the tools after a breakdown, so that the next run restarts them. */
    public void discard() {
        Fixture old = fixture;
        fixture = null;
        if (old != null) {
            old.close();
        }
    }

    /** Every call since the last reset. */
    public List<Request> history() {
        return List.copyOf(history);
    }

    public Usage usage(String tool) {
        return caller.usage(tool);
    }

    public Duration restartTime() {
        return Duration.ofNanos(restartNanos);
    }

    /** How long the last reset took. */
    public Duration resetTime() {
        return Duration.ofNanos(resetNanos);
    }

    /** How many kinds of spot are known to move by themselves. */
    public int noiseCount() {
        return noise.size();
    }

    public boolean restores() {
        return restores;
    }

    /** Asks several times over, and from then on overlooks whatever moved whenever this tool serves as a probe. */
    public void learnNoise(Run run, Request probe, int times) {
        View first = run.ask(List.of(probe), false);
        for (int i = 1; i < times; i++) {
            first.against(run.ask(List.of(probe), false)).forEach(spot -> noise.add(spot.kind()));
        }
    }

    @Override
    public void close() {
        caller.close();
        discard();
    }

    Fixture fixture() {
        return Objects.requireNonNull(fixture);
    }

    Caller caller() {
        return caller;
    }

    Set<String> names() {
        return names;
    }

    void log(Request request) {
        history.add(request);
    }

    View view(boolean blurred) {
        return new View(ignored, blurred);
    }

    /** The kinds of spot that move within a run with no call to move them. */
    Set<Spot> noise() {
        return noise;
    }

    /** The kinds of spot that differ between two runs of the same calls. */
    Set<Spot> erratic() {
        return erratic;
    }

    /** The sets of probes that have been watched for a clock. */
    Set<Set<String>> watched() {
        return watched;
    }

    private void reset(Reset how) {
        long started = System.nanoTime();
        discard();
        fixture = how == Reset.TIDY ? subject.tidy() : subject.restart();
        history.clear();
        resetAt = System.nanoTime();
        resetNanos = resetAt - started;
        restartNanos = how == Reset.RESTART ? resetNanos : restartNanos;
    }

    /** Not seeded: the tools may still hold what an earlier run with this seed left. */
    private static String unusedSuffix() {
        return ThreadLocalRandom.current()
                .ints(5, 'g', 'z' + 1)
                .collect(() -> new StringBuilder("q"), StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
