package dev.plmcheck.campaign;

import dev.plmcheck.oracle.Overlap;

/**
 * How much was checked.
 *
 * @param lines of all the programs together
 * @param rewritten the programs that the pass changed, and that were compared
 * @param comparisons distinct pairs of a rewritten program and a world
 * @param sampled the rewritten programs that had more worlds than were tried; the others' were exhausted
 * @param opaque the rewritten programs that ended with a variable whose content cannot be compared
 */
public record Tally(
        long programs, long lines, long rewritten, long comparisons, long sampled, long opaque, Overlap overlap) {
    public static final Tally NONE = new Tally(0, 0, 0, 0, 0, 0, Overlap.NONE);

    public double meanLines() {
        return programs == 0 ? 0 : (double) lines / programs;
    }

    public Tally plus(Tally other) {
        return new Tally(
                programs + other.programs,
                lines + other.lines,
                rewritten + other.rewritten,
                comparisons + other.comparisons,
                sampled + other.sampled,
                opaque + other.opaque,
                overlap.plus(other.overlap));
    }
}
