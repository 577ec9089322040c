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
    private boolean thorough;
    private long restartedAt;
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

    /**
     * Sets how a fresh start is made.
     *
     * @param restores whether a reset is known to undo writes; if not, each run makes up new names
     */
    public void resetBy(Reset reset, boolean restores) {
        this.reset = reset;
        this.restores = restores;
    }

    /**
     * Sets how much care goes into a fresh start.
     *
     * @param thorough whether a fresh start is a restart even where that leaves writes in place or something quicker
     *     would undo them, since what a reader hides is likely to be in memory
     */
    public void beThorough(boolean thorough) {
        this.thorough = thorough;
    }

    public Run start(Start start) {
        Reset how = thorough ? Reset.RESTART : reset;
        boolean worn = restartNanos < CHEAP_RESET_NANOS
                || System.nanoTime() - restartedAt > 8 * restartNanos
                || history.size() > MAX_HISTORY;
        if (fixture == null || start == Start.RESTARTED || (how == Reset.RESTART && (start == Start.FRESH || worn))) {
            reset(Reset.RESTART);
        } else if (reset == Reset.TIDY) {
            reset(Reset.TIDY);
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

    /** How long a fresh start takes, as things are. */
    public Duration resetTime() {
        return thorough || reset == Reset.RESTART ? restartTime() : Duration.ZERO;
    }

    /** How many kinds of spot are known to move by themselves, within a run or between runs. */
    public int noiseCount() {
        return noise.size() + erratic.size();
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
        if (how == Reset.RESTART) {
            restartedAt = System.nanoTime();
            // A server that nobody has called yet is not restarted, which must not pass for a quick restart.
            restartNanos = Math.max(restartedAt - started, restartNanos / 2);
        }
    }

    /** Not seeded: the tools may still hold what an earlier run with this seed left. */
    private static String unusedSuffix() {
        return ThreadLocalRandom.current()
                .ints(5, 'g', 'z' + 1)
                .collect(() -> new StringBuilder("q"), StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
