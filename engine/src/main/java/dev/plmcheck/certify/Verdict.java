package dev.plmcheck.certify;

import dev.plmcheck.oracle.claims.Refutation;
import java.time.Duration;
import java.util.Locale;

/** How one claim fared. */
public sealed interface Verdict {
    record Held(int trials) implements Verdict {}

    /**
     * A trial showed it false.
     *
     * @param after how far into the certification it was confirmed
     */
    record Refuted(Refutation evidence, Duration after) implements Verdict {}

    /**
     * No trial could have shown it false.
     *
     * @param reason why, and what to supply
     */
    record Untested(String reason) implements Verdict {}

    /** "held", "refuted" or "untested". */
    default String word() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
