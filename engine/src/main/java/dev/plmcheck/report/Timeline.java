package dev.plmcheck.report;

import dev.plmcheck.host.Call;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.tool.Response;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One run's calls as bars. The two timelines of a finding have one scale. */
record Timeline(String title, long lengthMs, List<Bar> bars, String rest) {
    private static final int MOST_BARS = 60;

    /** {@code left} and {@code width} are percentages, and {@code kind} is a style's name. */
    record Bar(String request, String kind, String note, long left, long width) {}

    static List<Timeline> of(Divergence divergence) {
        return of(divergence.sequentialCalls(), divergence.rewrittenCalls());
    }

    static List<Timeline> of(List<Call> sequential, List<Call> rewritten) {
        long length = Stream.concat(sequential.stream(), rewritten.stream())
                .mapToLong(Call::endMs)
                .max()
                .orElse(-1);
        return length < 0
                ? List.of()
                : List.of(of("Sequential", sequential, length), of("Rewritten", rewritten, length));
    }

    private static Timeline of(String title, List<Call> calls, long length) {
        List<Bar> bars = calls.stream()
                .limit(MOST_BARS)
                .map(call -> bar(call, Math.max(length, 1)))
                .toList();
        return new Timeline(
                title, length, bars, calls.size() > MOST_BARS ? "and " + (calls.size() - MOST_BARS) + " more" : "");
    }

    private static Bar bar(Call call, long length) {
        String fate = call.fate() != Call.Fate.CLAIMED
                ? call.fate().name().toLowerCase(Locale.ROOT)
                : call.response() instanceof Response.Failed ? "failed" : "";
        String timing = call.early() ? "early" : "";
        return new Bar(
                call.request().toString(),
                (call.effect() + " " + timing + " " + fate).strip(),
                String.join(
                        ", ",
                        Stream.of(timing, fate).filter(word -> !word.isEmpty()).toList()),
                100 * call.startMs() / length,
                100 * (call.endMs() - call.startMs()) / length);
    }
}
