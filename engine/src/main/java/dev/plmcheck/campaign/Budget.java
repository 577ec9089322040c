package dev.plmcheck.campaign;

import java.time.Duration;

/** How long to search: until either limit is reached. The time leaves out start-up and reduction. */
public record Budget(long programs, Duration time) {
    public static final long ANY_NUMBER = Long.MAX_VALUE;
    public static final Duration ANY_TIME = Duration.ofNanos(Long.MAX_VALUE);

    public static Budget of(long programs) {
        return new Budget(programs, ANY_TIME);
    }

    public static Budget of(Duration time) {
        return new Budget(ANY_NUMBER, time);
    }
}
