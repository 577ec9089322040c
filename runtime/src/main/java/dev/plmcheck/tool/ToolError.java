package dev.plmcheck.tool;

/** A tool's failure. The program gets a {@code ToolError} with this message. */
public final class ToolError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ToolError(String message) {
        super(message, null, false, false);
    }
}
