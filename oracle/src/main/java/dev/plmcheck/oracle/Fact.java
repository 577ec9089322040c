package dev.plmcheck.oracle;

/** One thing as each run saw it, in Python's notation. */
public record Fact(String label, String sequential, String rewritten) {}
