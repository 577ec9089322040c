package dev.plmcheck.host;

import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import org.jspecify.annotations.Nullable;

/**
 * One physical call of a finished run.
 *
 * @param early whether prepare or submit started it
 * @param response null if it was cancelled before anyone waited for it
 */
public record Call(
        Request request,
        Effect effect,
        boolean early,
        Fate fate,
        long startMs,
        long endMs,
        @Nullable Response response) {
    public enum Fate {
        /** Its response was delivered. */
        CLAIMED,
        /** Resolve cancelled it, and made an ordinary call. */
        SUPERSEDED,
        /** It was still pending when the run ended. */
        DISCARDED
    }
}
