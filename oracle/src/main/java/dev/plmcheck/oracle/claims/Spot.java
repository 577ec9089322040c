package dev.plmcheck.oracle.claims;

import java.util.regex.Pattern;

/**
 * One leaf of something seen.
 *
 * @param tool the tool that showed it; empty for the fixture's state
 * @param source the request or the call that showed it
 */
record Spot(String tool, String source, String path) {
    private static final Pattern INDEX = Pattern.compile("(?<=\\[| line )\\d+");

    /** The same spot in any answer of this tool, and in any item of a list. Noise is known by this. */
    Spot kind() {
        return new Spot(tool, "", INDEX.matcher(path).replaceAll(""));
    }

    @Override
    public String toString() {
        return source + path;
    }
}
