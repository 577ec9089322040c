package dev.plmcheck.generators.calls;

import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a call sequence smaller, for as long as it still shows what it showed. The sequence comes in parts. */
public final class CallReducer {
    private final Function<Request, Stream<Request>> simpler;
    private final Predicate<List<List<Request>>> stillShows;
    private final BooleanSupplier outOfTime;
    private final Set<List<List<Request>>> tried = new HashSet<>();
    private List<List<Request>> best;

    private CallReducer(
            List<List<Request>> parts,
            Function<Request, Stream<Request>> simpler,
            Predicate<List<List<Request>>> stillShows,
            BooleanSupplier outOfTime) {
        this.best = parts;
        this.simpler = simpler;
        this.stillShows = stillShows;
        this.outOfTime = outOfTime;
    }

    public static List<List<Request>> reduce(
            List<List<Request>> parts,
            Function<Request, Stream<Request>> simpler,
            Predicate<List<List<Request>>> stillShows,
            BooleanSupplier outOfTime) {
        CallReducer reducer = new CallReducer(parts, simpler, stillShows, outOfTime);
        List<List<Request>> before;
        do {
            before = reducer.best;
            IntStream.range(0, parts.size()).forEach(reducer::dropCalls);
            reducer.simplifyCalls();
        } while (!reducer.best.equals(before));
        return reducer.best;
    }

    /** Drops runs of calls: all of them, then halves, and so on down to single ones. */
    private void dropCalls(int part) {
        for (int run = best.get(part).size(); run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
            int start = 0;
            while (start < best.get(part).size()) {
                List<Request> shorter = new ArrayList<>(best.get(part));
                shorter.subList(start, Math.min(start + run, shorter.size())).clear();
                List<List<Request>> candidate = new ArrayList<>(best);
                candidate.set(part, shorter);
                if (!adopt(candidate)) {
                    start += run;
                }
            }
        }
    }

    /** Equal requests change together, since their being equal is often the point. */
    private void simplifyCalls() {
        for (Request request : best.stream().flatMap(List::stream).distinct().toList()) {
            for (Request instead : simpler.apply(request).toList()) {
                List<List<Request>> candidate = best.stream()
                        .map(part -> part.stream()
                                .map(each -> each.equals(request) ? instead : each)
                                .toList())
                        .toList();
                if (adopt(candidate)) {
                    break;
                }
            }
        }
    }

    private boolean adopt(List<List<Request>> candidate) {
        boolean shows = !outOfTime.getAsBoolean() && tried.add(candidate) && stillShows.test(candidate);
        if (shows) {
            best = candidate;
        }
        return shows;
    }
}
