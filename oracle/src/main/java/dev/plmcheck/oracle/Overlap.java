package dev.plmcheck.oracle;

import dev.plmcheck.host.Call;
import dev.plmcheck.host.Trace;

/**
 * What starting calls early came to. The counts are over every world; the times are of the world without failures.
 */
public record Overlap(long claimed, long superseded, long discarded, long sequentialMs, long rewrittenMs) {
    public static final Overlap NONE = new Overlap(0, 0, 0, 0, 0);

    static Overlap ofCalls(Trace rewritten) {
        return new Overlap(
                early(rewritten, Call.Fate.CLAIMED),
                early(rewritten, Call.Fate.SUPERSEDED),
                early(rewritten, Call.Fate.DISCARDED),
                0,
                0);
    }

    static Overlap ofTimes(Trace plain, Trace rewritten) {
        return new Overlap(0, 0, 0, plain.elapsedMs(), rewritten.elapsedMs());
    }

    /** How many calls started early. */
    public long started() {
        return claimed + superseded + discarded;
    }

    public Overlap plus(Overlap other) {
        return new Overlap(
                claimed + other.claimed,
                superseded + other.superseded,
                discarded + other.discarded,
                sequentialMs + other.sequentialMs,
                rewrittenMs + other.rewrittenMs);
    }

    private static long early(Trace trace, Call.Fate fate) {
        long count = 0;
        for (Call call : trace.calls()) {
            count += call.early() && call.fate() == fate ? 1 : 0;
        }
        return count;
    }
}
