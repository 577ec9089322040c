package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.oracle.Divergence;
import java.time.Duration;

/**
 * A confirmed, reduced difference. Every report renders this one record.
 *
 * @param origin the case that it was reduced from, or the generated program's number and seed
 * @param generated whether that was a generated program; those are checked after the cases
 * @param index the place of that case or program among those checked, from 0
 * @param reduced the smallest program found, with the inputs, tools and world that reproduce it
 * @param rewrittenSource what the pass made of it; empty if the pass failed
 * @param cause equal for findings that differ only in names, constants and spelling
 * @param occurrences how many programs were reduced to this cause
 */
public record Finding(
        String pass,
        String origin,
        boolean generated,
        long index,
        Case reduced,
        String rewrittenSource,
        Divergence divergence,
        String cause,
        Duration timeToFind,
        Duration timeToReduce,
        int occurrences) {
    /** This finding, having been met so many more times. */
    public Finding seenAgain(int times) {
        return new Finding(
                pass,
                origin,
                generated,
                index,
                reduced,
                rewrittenSource,
                divergence,
                cause,
                timeToFind,
                timeToReduce,
                occurrences + times);
    }
}
