package dev.plmcheck.oracle.claims;

import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;

/**
 * How a tool has answered so far.
 *
 * @param nanos how long an accepted call has taken of late
 * @param rejection the last call that it rejected, and why
 * @param lastAnswer the hash of the last value that it returned
 * @param varied whether it has ever returned two different values
 */
public record Usage(
        int calls, int accepted, long nanos, long fastestNanos, String rejection, int lastAnswer, boolean varied) {
    static final Usage NONE = new Usage(0, 0, 0, Long.MAX_VALUE / 4, "", 0, false);

    Usage plus(Request request, Response response, long took) {
        if (response instanceof Response.Failed failed) {
            return new Usage(
                    calls + 1,
                    accepted,
                    accepted == 0 ? took : nanos,
                    fastestNanos,
                    request + ": " + failed.message(),
                    lastAnswer,
                    varied);
        }
        // Quick to fall and slow to rise, so that a first call or a busy machine doesn't count for much.
        long usual = accepted == 0 ? took : took < nanos ? (nanos + took) / 2 : (7 * nanos + took) / 8;
        int answer = response.hashCode();
        return new Usage(
                calls + 1,
                accepted + 1,
                usual,
                Math.min(fastestNanos, took),
                rejection,
                answer,
                varied || (accepted > 0 && answer != lastAnswer));
    }
}
