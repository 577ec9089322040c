package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The calls of one real run, to be answered again with no real tool. A write is answered once. A read is answered as it
 * was after the same write. Anything else fails, and is noted.
 */
public final class Recording implements Supplier<Fixture> {
    private static final String MISSING = " is not in the recording";
    private static final int MAX_MISSES = 100;

    /**
     * One recorded call.
     *
     * @param writes how many writes came before it
     */
    public record Entry(Request request, int writes, Response response, long latencyMs) {}

    private final Map<String, Effect> effects;
    private final Map<Request, NavigableMap<Integer, Entry>> entries = new HashMap<>();
    private final Set<String> misses = new ConcurrentSkipListSet<>();

    public Recording(Map<String, Effect> effects, List<Entry> calls) {
        this.effects = effects;
        calls.forEach(call -> entries.computeIfAbsent(call.request, request -> new TreeMap<>())
                .put(call.writes, call));
    }

    /** Whether this is how a recording answers a request that it lacks. */
    public static boolean lacks(Request request, @Nullable Response response) {
        return new Response.Failed(request + MISSING).equals(response);
    }

    /** The requests that some run has made, and that were not recorded at that point. */
    public Set<String> misses() {
        return misses;
    }

    @Override
    public Fixture get() {
        AtomicInteger writes = new AtomicInteger();
        List<Replayed> tools = effects.entrySet().stream()
                .map(tool -> new Replayed(this, tool.getKey(), tool.getValue(), writes))
                .toList();
        return () -> tools;
    }

    private record Replayed(Recording recording, String name, Effect effect, AtomicInteger writes) implements Tool {
        @Override
        public JsonNode call(Request request) {
            Entry entry = next(request)
                    .filter(found -> effect != Effect.READ || found.writes == writes.get())
                    .orElseThrow(() -> miss(request));
            if (effect == Effect.WRITE) {
                // Recorded writes before this one may have been made to fail.
                writes.set(entry.writes + 1);
            }
            return entry.response.orThrow();
        }

        @Override
        public long latencyMs(Request request) {
            return next(request).map(Entry::latencyMs).orElse(0L);
        }

        private Optional<Entry> next(Request request) {
            return Optional.ofNullable(recording.entries.get(request))
                    .map(times -> times.ceilingEntry(effect == Effect.SNAPSHOT ? 0 : writes.get()))
                    .map(Map.Entry::getValue);
        }

        private ToolError miss(Request request) {
            if (recording.misses.size() < MAX_MISSES) {
                recording.misses.add(request.toString());
            }
            return new ToolError(request + MISSING);
        }
    }
}
