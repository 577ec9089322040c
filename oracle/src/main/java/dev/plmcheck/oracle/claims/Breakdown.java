package dev.plmcheck.oracle.claims;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tools crashed, hung or couldn't be reached. It says nothing for or against any claim. */
public final class Breakdown extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable String tool;

    public Breakdown(String message) {
        this(null, message);
    }

    Breakdown(@Nullable String tool, String message) {
        super(message, null, false, false);
        this.tool = tool;
    }

    /** The tool that was being called, if any was. */
    public Optional<String> tool() {
        return Optional.ofNullable(tool);
    }

    /** A program gets this as its tool's error, where a class name would mean nothing. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
        return String.valueOf(getMessage());
    }
}
