package dev.plmcheck.oracle.claims;

import java.util.List;

/**
 * A trial that a claim failed, and what was seen.
 *
 * @param mild whether the claim can fail in a worse way, which is worth looking for too
 */
public record Refutation(Trial trial, String summary, List<Difference> differences, boolean mild) implements Outcome {
    public Refutation(Trial trial, String summary, List<Difference> differences) {
        this(trial, summary, differences, false);
    }

    /** One thing seen two ways, in Python's notation. */
    public record Difference(String label, String expected, String actual) {}
}
