package dev.plmcheck.host;

import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import org.jspecify.annotations.Nullable;

/** A call while its run lasts. */
final class Flight {
    final Request request;
    final Effect effect;
    final boolean early;

    /** How many writes had started before this call, or -1 if one of them was still pending. */
    final int epoch;

    Call.Fate fate = Call.Fate.DISCARDED;
    long startMs;
    long endMs;

    /** The batch that it goes in, unless it makes a round trip of its own. */
    @Nullable
    Batch batch;

    @Nullable
    Response response;

    Flight(Request request, Effect effect, boolean early, long startMs, int epoch) {
        this.request = request;
        this.effect = effect;
        this.early = early;
        this.startMs = startMs;
        this.epoch = epoch;
    }

    Call landed() {
        return new Call(request, effect, early, fate, startMs, endMs, response);
    }
}
