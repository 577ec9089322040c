package dev.plmcheck.campaign;

import dev.plmcheck.oracle.Facet;
import dev.plmcheck.text.BadInput;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads settings as users write them, alike on the command line and in JUnit. A fault is a {@link BadInput} that names the setting. */
public final class Quantities {
    public static final long DEFAULT_SEED = 1;
    public static final Budget DEFAULT_BUDGET = Budget.of(1000);

    private static final int MAX_JOBS = 256;
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?(ms|s|m|h|)");
    private static final Map<String, Integer> MILLISECONDS =
            Map.of("ms", 1, "", 1000, "s", 1000, "m", 60_000, "h", 3_600_000);

    private Quantities() {}

    public static int defaultJobs() {
        return Math.min(Runtime.getRuntime().availableProcessors(), MAX_JOBS);
    }

    /** The budget with these limits, unless there is neither. */
    public static Optional<Budget> budget(Optional<Long> programs, Optional<Duration> time) {
        return programs.isEmpty() && time.isEmpty()
                ? Optional.empty()
                : Optional.of(new Budget(programs.orElse(Budget.ANY_NUMBER), time.orElse(Budget.ANY_TIME)));
    }

    /** A number, or "random", which stays the same for the life of a JVM so that a test's rerun sees the same programs. */
    public static long seed(String setting, String text) {
        return text.equals("random")
                ? ManagementFactory.getRuntimeMXBean().getStartTime()
                : number(setting, text, Long.MIN_VALUE, Long.MAX_VALUE, "a whole number, or random");
    }

    public static long programs(String setting, String text) {
        return number(setting, text, 0, Long.MAX_VALUE, "a number of programs, 0 or more");
    }

    public static int jobs(String setting, String text) {
        return (int) number(setting, text, 1, MAX_JOBS, "a number of jobs from 1 to " + MAX_JOBS);
    }

    public static Duration time(String setting, String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            throw refusal(setting, text, "a time such as 500ms, 10s, 5m or 1h");
        }
        return Duration.ofMillis(
                Math.round(Double.parseDouble(time.group(1)) * MILLISECONDS.getOrDefault(time.group(2), 0)));
    }

    public static Facet facet(String setting, String text) {
        return Arrays.stream(Facet.values())
                .filter(facet -> facet.toString().equals(text))
                .findFirst()
                .orElseThrow(() -> refusal(setting, text, "one of the facets " + Arrays.toString(Facet.values())));
    }

    /** The settings for the share of a campaign that "2/4", say, names. */
    public static Settings shard(String setting, String text, Settings whole) {
        String[] parts = text.split("/", -1);
        if (!text.matches("[1-9]\\d{0,5}/\\d{1,6}") || Integer.parseInt(parts[0]) > Integer.parseInt(parts[1])) {
            throw refusal(setting, text, "a shard i/n, with i from 1 to n");
        }
        return whole.sharded(Integer.parseInt(parts[0]) - 1, Integer.parseInt(parts[1]));
    }

    private static long number(String setting, String text, long least, long most, String wanted) {
        try {
            long number = Long.parseLong(text);
            if (number >= least && number <= most) {
                return number;
            }
            throw refusal(setting, text, wanted);
        } catch (NumberFormatException e) {
            throw refusal(setting, text, wanted);
        }
    }

    private static BadInput refusal(String setting, String text, String wanted) {
        return new BadInput(setting + ": \"" + text + "\" is not " + wanted);
    }

    /** Whether {@code result} is the only variable to compare. */
    public static boolean onlyResult(String setting, String text) {
        if (!text.equals("all") && !text.equals("result")) {
            throw new BadInput(setting + " must be all or result, not \"" + text + "\"");
        }
        return text.equals("result");
    }
}
