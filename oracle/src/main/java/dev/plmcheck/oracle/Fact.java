package dev.plmcheck.oracle;

import java.util.Arrays;

/** One thing as each run saw it, in Python's notation. */
public record Fact(String label, String sequential, String rewritten) {
    private static final int WIDTH = 160;
    private static final int LEAD = 40;

    /** The fact with long values cut down to the part where they begin to differ. */
    Fact clipped() {
        boolean fits = sequential.length() <= WIDTH && rewritten.length() <= WIDTH;
        int from = fits ? 0 : Math.max(0, Arrays.mismatch(sequential.toCharArray(), rewritten.toCharArray()) - LEAD);
        return new Fact(clip(label, 0), clip(sequential, from), clip(rewritten, from));
    }

    private static String clip(String text, int from) {
        int to = Math.min(text.length(), from + WIDTH);
        return (from > 0 ? "..." : "") + text.substring(from, to) + (to < text.length() ? "..." : "");
    }
}
