package dev.plmcheck.oracle.claims;

import java.util.List;

/** A trial that a claim failed, and what was seen. */
public record Refutation(Trial trial, String summary, List<Difference> differences) implements Outcome {
    /** One thing seen two ways, in Python's notation. */
    public record Difference(String label, String expected, String actual) {}
}
