package dev.plmcheck.oracle.claims;

import java.util.List;

/**
 * A trial that a claim failed, and what was seen.
 *
 * @param mildness 0 for the worst way in which the claim can fail. A worse way is worth looking for too.
 */
public record Refutation(Trial trial, String summary, List<Difference> differences, int mildness) implements Outcome {
    public Refutation(Trial trial, String summary, List<Difference> differences) {
        this(trial, summary, differences, 0);
    }

    /** One thing seen two ways, in Python's notation. */
    public record Difference(String label, String expected, String actual) {}
}
