package dev.plmcheck.text;

/** Something that the user gave is wrong. The message names the place and the cause, and is shown without a trace. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message, null, false, false);
    }

    /** A fault at a line of a file; at no particular line if {@code line} is 0. */
    public static BadInput at(Object file, int line, String cause) {
        return new BadInput(file + (line > 0 ? ":" + line : "") + ": " + cause);
    }
}
