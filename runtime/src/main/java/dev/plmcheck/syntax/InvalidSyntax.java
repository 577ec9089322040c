package dev.plmcheck.syntax;

/** Source or a tree that is not valid Python. */
public final class InvalidSyntax extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;

    public InvalidSyntax(int line, String cause) {
        super(cause, null, false, false);
        this.line = line;
    }

    /** Whether it is only that source nests deeper than Python's parser goes, which the same code as a tree may. */
    public boolean isTooDeep() {
        return String.valueOf(getMessage())
                .matches("too many (levels|nested|statically nested) .*|too deeply nested|RecursionError.*");
    }

    /** The line at fault, or 0 if there is none. */
    public int line() {
        return line;
    }
}
