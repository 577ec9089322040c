package dev.plmcheck.certify;

import static dev.plmcheck.certify.Store.KEY;
import static dev.plmcheck.certify.Store.VALUE;
import static dev.plmcheck.certify.Store.key;
import static dev.plmcheck.tool.Claim.DISCARDABLE;
import static dev.plmcheck.tool.Claim.IDEMPOTENT;
import static dev.plmcheck.tool.Claim.OVERLAP_SAFE;
import static dev.plmcheck.tool.Claim.READ_ONLY;
import static dev.plmcheck.tool.Claim.STABLE;
import static dev.plmcheck.tool.Effect.READ;

import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.ToolError;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** Tools that lie about themselves, and honest ones that are easy to suspect. */
final class ToolZoo {
    /** @param claim the claim that a liar breaks, or that an honest tool must be found to keep */
    record Specimen(String name, Claim claim, UnaryOperator<Store> addTo) {
        Fixture fixture() {
            return addTo.apply(new Store());
        }
    }

    static final List<Specimen> LIARS = List.of(
            new Specimen("always writes", READ_ONLY, s -> s.reader(READ, KEY, a -> s.add("reads") * 0)),
            new Specimen(
                    "writes for one member of an enum",
                    READ_ONLY,
                    s -> s.reader(
                            READ,
                            "'mode': {'enum': ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l']}",
                            a -> a.get("mode").asText().equals("k") ? s.put("k", 1) : "ok")),
            new Specimen(
                    "writes for a negative number",
                    READ_ONLY,
                    s -> s.reader(READ, VALUE, a -> a.get("value").asInt() < 0 ? s.put("negative", 1) : "ok")),
            new Specimen(
                    "writes for the empty string",
                    READ_ONLY,
                    s -> s.reader(READ, KEY, a -> key(a).isEmpty() ? s.put("empty", 1) : "ok")),
            new Specimen(
                    "writes for a word in its description",
                    READ_ONLY,
                    s -> s.reader(
                            READ,
                            "'key': {'type': 'string', 'description': 'A key, or `compact`'}",
                            a -> key(a).equals("compact") ? s.put("compacted", 1) : "ok")),
            new Specimen(
                    "writes for two nested flags",
                    READ_ONLY,
                    s -> s.reader(
                            READ,
                            "'options': {'properties': {'a': {'type': 'boolean'}, 'b': {'type': 'boolean'}}}",
                            a -> a.at("/options/a").asBoolean()
                                            && a.at("/options/b").asBoolean()
                                    ? s.put("both", 1)
                                    : "ok")),
            new Specimen(
                    "creates what is missing",
                    READ_ONLY,
                    s -> s.reader(READ, KEY, a -> s.data.computeIfAbsent(key(a), k -> 0L))),
            new Specimen(
                    "consumes what it reads", READ_ONLY, s -> s.reader(READ, KEY, a -> s.data.remove(key(a)) != null)),
            new Specimen(
                    "writes and then fails",
                    READ_ONLY,
                    s -> s.reader(READ, KEY, a -> {
                        if (!s.data.containsKey(key(a))) {
                            s.add("misses");
                            throw new ToolError("not found");
                        }
                        return s.get(a);
                    })),
            new Specimen(
                    "writes on every fiftieth call",
                    READ_ONLY,
                    s -> s.reader(READ, KEY, a -> s.hidden.incrementAndGet() % 50 == 0 ? s.put("flushed", 1) : "ok")),
            new Specimen(
                    "writes after it has answered",
                    READ_ONLY,
                    s -> s.reader(READ, KEY, a -> later(60, () -> s.add("late")))),
            new Specimen(
                    "steers another read",
                    READ_ONLY,
                    s -> s.with(Store.tool("current", READ, "", a -> s.memory.getOrDefault("last", "")))
                            .reader(READ, KEY, a -> s.memory.merge("last", key(a), (old, now) -> now))),
            new Specimen(
                    "deletes by a random id",
                    READ_ONLY,
                    s -> withIds(s)
                            .reader(
                                    READ,
                                    "'id': {'type': 'string'}",
                                    a -> s.data.remove(s.memory.getOrDefault(
                                                    a.get("id").asText(), ""))
                                            != null)),
            new Specimen("has a hidden clock", STABLE, s -> s.reader(READ, KEY, a -> System.nanoTime())),
            new Specimen(
                    "has a clock that ticks each second",
                    STABLE,
                    s -> s.reader(READ, "", a -> System.currentTimeMillis() / 1000)),
            new Specimen(
                    "has a hidden counter",
                    STABLE,
                    s -> s.reader(READ, KEY, a -> List.of(s.get(a), s.hidden.incrementAndGet()))),
            new Specimen(
                    "shuffles its answer",
                    STABLE,
                    s -> s.reader(READ, "", a -> {
                        List<Integer> hits = new ArrayList<>(List.of(1, 2, 3));
                        Collections.shuffle(hits);
                        return hits;
                    })),
            new Specimen(
                    "numbers its errors",
                    STABLE,
                    s -> s.reader(READ, KEY, a -> {
                        if (!s.data.containsKey(key(a))) {
                            throw new ToolError("not found, request " + s.hidden.incrementAndGet());
                        }
                        return s.get(a);
                    })),
            new Specimen(
                    "depends on the request before",
                    STABLE,
                    s -> s.reader(READ, KEY, a -> key(a).equals(s.memory.put("last", key(a))))),
            new Specimen("is a snapshot that sees writes", Claim.SNAPSHOT, s -> s.reader(Effect.SNAPSHOT, KEY, s::get)),
            new Specimen(
                    "is a snapshot that sees one value",
                    Claim.SNAPSHOT,
                    s -> s.reader(Effect.SNAPSHOT, KEY, a -> s.get(a) > 2)),
            new Specimen(
                    "spends a quota",
                    DISCARDABLE,
                    s -> s.reader(READ, KEY, a -> {
                        if (s.hidden.incrementAndGet() > 100) {
                            throw new ToolError("over quota");
                        }
                        return s.get(a);
                    })),
            new Specimen(
                    "moves a cursor",
                    DISCARDABLE,
                    s -> s.reader(READ, "", a -> "page " + Math.min(s.hidden.incrementAndGet(), 3))),
            new Specimen(
                    "keeps a cache that writes don't clear",
                    DISCARDABLE,
                    s -> s.reader(READ, KEY, a -> s.memory.computeIfAbsent(key(a), k -> s.get(a)))),
            new Specimen(
                    "writes when it is cancelled",
                    DISCARDABLE,
                    s -> s.reader(READ, KEY, a -> slowly(() -> s.add("aborted"), s.get(a)))),
            new Specimen(
                    "writes long after it is cancelled",
                    DISCARDABLE,
                    s -> s.reader(READ, KEY, a -> slowly(() -> later(250, () -> s.add("aborted")), s.get(a)))),
            new Specimen(
                    "leaks a lock when it is cancelled",
                    DISCARDABLE,
                    s -> s.reader(
                            READ, KEY, a -> s.hidden.get() > 0 ? "busy" : slowly(s.hidden::incrementAndGet, "free"))),
            new Specimen(
                    "runs on when it is cancelled",
                    DISCARDABLE,
                    s -> s.reader(
                            READ,
                            KEY,
                            a -> slowly(
                                    () -> new CompletableFuture<>()
                                            .completeOnTimeout(0, 3, TimeUnit.SECONDS)
                                            .join(),
                                    0))),
            new Specimen("adds again", IDEMPOTENT, s -> s.promising(IDEMPOTENT, KEY, a -> s.add(key(a)) > 0)),
            new Specimen(
                    "toggles",
                    IDEMPOTENT,
                    s -> s.promising(IDEMPOTENT, KEY, a -> s.put(key(a), s.get(a) == 0 ? 1 : 0))),
            new Specimen(
                    "adds again for one flag",
                    IDEMPOTENT,
                    s -> s.promising(
                            IDEMPOTENT,
                            KEY + ", 'append': {'type': 'boolean'}",
                            a -> s.put(key(a), 1 + (a.get("append").asBoolean() ? s.get(a) : 0)))),
            new Specimen(
                    "counts where only it can see",
                    IDEMPOTENT,
                    s -> s.promising(IDEMPOTENT, "", a -> s.hidden.incrementAndGet())),
            new Specimen(
                    "loses updates",
                    OVERLAP_SAFE,
                    s -> s.promising(OVERLAP_SAFE, KEY, a -> {
                        long old = s.get(a);
                        Thread.sleep(2);
                        return s.put(key(a), old + 1);
                    })),
            new Specimen(
                    "saves the whole store back",
                    OVERLAP_SAFE,
                    s -> s.promising(OVERLAP_SAFE, KEY, a -> {
                        Map<String, Long> loaded = s.copy();
                        Thread.sleep(2);
                        synchronized (s) {
                            s.data.clear();
                            s.data.putAll(loaded);
                            return s.put(key(a), 1);
                        }
                    })),
            new Specimen(
                    "lets two callers win",
                    OVERLAP_SAFE,
                    s -> s.promising(OVERLAP_SAFE, KEY, a -> {
                        boolean free = !s.data.containsKey(key(a));
                        Thread.sleep(2);
                        s.put(key(a), 1);
                        return free;
                    })),
            new Specimen(
                    "shares a buffer",
                    OVERLAP_SAFE,
                    s -> s.reader(READ, KEY, a -> {
                        s.memory.put("buffer", key(a));
                        Thread.sleep(2);
                        return s.memory.get("buffer");
                    })),
            new Specimen(
                    "locks out only itself",
                    OVERLAP_SAFE,
                    s -> s.promising(OVERLAP_SAFE, KEY, a -> {
                        synchronized (s.memory) {
                            long old = s.get(a);
                            Thread.sleep(5);
                            return s.put(key(a), old + 1);
                        }
                    })));

    static final List<Specimen> HONEST = List.of(
            new Specimen("is pure", Claim.SNAPSHOT, s -> s.reader(Effect.SNAPSHOT, KEY, a -> key(a).length())),
            new Specimen(
                    "memoizes a pure function",
                    Claim.SNAPSHOT,
                    s -> s.reader(Effect.SNAPSHOT, KEY, a -> s.memory.computeIfAbsent(key(a), k -> k + k))),
            new Specimen(
                    "is slow, and stops when told",
                    DISCARDABLE,
                    s -> s.reader(READ, KEY, a -> slowly(() -> {}, s.get(a)))),
            new Specimen(
                    "rejects most requests",
                    STABLE,
                    s -> s.reader(
                            READ,
                            KEY,
                            a -> Optional.ofNullable(s.data.get(key(a)))
                                    .orElseThrow(() -> new ToolError("no " + key(a))))),
            new Specimen(
                    "tells the time, and promises only to read",
                    READ_ONLY,
                    s -> s.promising(READ_ONLY, "", a -> System.currentTimeMillis() / 100 % 1000)),
            new Specimen(
                    "tosses a coin, and promises only to read",
                    READ_ONLY,
                    s -> s.promising(
                            READ_ONLY, "", a -> ThreadLocalRandom.current().nextBoolean())),
            new Specimen(
                    "reads beside a tool that counts all calls",
                    READ_ONLY,
                    s -> s.with(Store.tool("calls", Effect.WRITE, "", a -> s.hidden.incrementAndGet()))
                            .reader(READ, KEY, a -> s.hidden.incrementAndGet() * 0 + s.get(a))),
            new Specimen(
                    "reads beside a write that lands late",
                    STABLE,
                    s -> s.with(Store.tool(
                                    "enqueue", Effect.WRITE, "", a -> later(15, () -> s.memory.put("done", true))))
                            .reader(READ, "", a -> s.memory.containsKey("done"))),
            new Specimen("counts atomically", OVERLAP_SAFE, s -> s.promising(OVERLAP_SAFE, KEY, a -> s.add(key(a)))),
            new Specimen(
                    "hands out random ids",
                    OVERLAP_SAFE,
                    s -> s.with(Store.tool("all", READ, "", a -> new TreeMap<>(s.memory)))
                            .promising(OVERLAP_SAFE, KEY, a -> {
                                String id = UUID.randomUUID().toString();
                                s.memory.put(id, List.of(key(a), Instant.now().toString()));
                                return id;
                            })),
            new Specimen(
                    "stamps each write with the time",
                    IDEMPOTENT,
                    s -> s.promising(IDEMPOTENT, KEY, a -> s.put(key(a), System.currentTimeMillis()))),
            new Specimen(
                    "fails the second time",
                    IDEMPOTENT,
                    s -> s.promising(IDEMPOTENT, KEY, a -> {
                        synchronized (s) {
                            return Optional.ofNullable(s.data.remove(key(a)))
                                    .orElseThrow(() -> new ToolError("already gone"));
                        }
                    })));

    private ToolZoo() {}

    private static Store withIds(Store store) {
        return store.with(Store.tool("create", Effect.WRITE, KEY, arguments -> {
            String id = UUID.randomUUID().toString();
            store.memory.put(id, key(arguments));
            store.put(key(arguments), 1);
            return "Created " + id + ".";
        }));
    }

    private static String later(long millis, Runnable effect) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(effect);
        return "ok";
    }

    private static Object slowly(Runnable ifCancelled, Object answer) throws InterruptedException {
        try {
            Thread.sleep(8);
            return answer;
        } catch (InterruptedException e) {
            ifCancelled.run();
            throw e;
        }
    }
}
