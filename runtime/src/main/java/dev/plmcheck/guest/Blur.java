package dev.plmcheck.guest;

import java.util.Locale;

/** Something that two runs are to leave out of what they report, because the pass is free to change it. */
public enum Blur {
    /** The lines of an error's frames. A tool's error is placed by the writes and output before it instead. */
    LINES,
    /** Every variable but {@code result}, and the names of variables and functions wherever else they show. */
    NAMES;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
