package dev.plmcheck.guest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.host.Event;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.Waits;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.jspecify.annotations.Nullable;

/** Serves one run's requests from its host, holds it to its limits, and gathers what it reports. */
final class Bridge {
    private static final int MAX_CACHED_REQUESTS = 512;
    private static final int MAX_CACHED_LENGTH = 512;

    /** Each is a method of the guest's {@code host} object. A response is "=" and JSON, "!" and a message, or "?". */
    private static final Map<String, BiFunction<Bridge, Value[], Object>> METHODS = Map.ofEntries(
            Map.entry("call", (b, a) -> b.respond(() -> Optional.of(b.host.call(b.request(a[0]))))),
            Map.entry("prepare", (b, a) -> b.host.prepare(b.request(a[0]))),
            Map.entry("resolve", (b, a) -> b.respond(() -> Optional.of(b.host.resolve(a[0].asInt(), b.request(a[1]))))),
            Map.entry("supersede", (b, a) -> b.done(() -> b.host.supersede(a[0].asInt()))),
            Map.entry("submit", (b, a) -> b.host.submit(b.request(a[0]))),
            Map.entry("reserve", (b, a) -> b.spend(1, 0).host.reserve()),
            Map.entry("materialize", (b, a) -> b.spend(1, 0).respond(() -> b.host.materialize(a[0].asInt()))),
            Map.entry("peek", (b, a) -> b.respond(() -> b.host.peek(a[0].asInt()))),
            Map.entry("print", (b, a) -> b.done(() -> b.print(a[0].asString(), a[1].asBoolean()))),
            Map.entry("is_live", (b, a) -> b.host.isLive()),
            Map.entry("sleep", (b, a) -> b.done(() -> b.sleep(a[0].asLong()))),
            Map.entry("history", (b, a) -> b.host.history()),
            Map.entry("raised", (b, a) -> b.done(() -> b.raised(a[0].asBoolean(), a[1].asString()))),
            Map.entry("arrived", (b, a) -> b.toolErrors.add(b.error(a))),
            Map.entry("uncaught", (b, a) -> b.done(() -> b.uncaught(b.error(a), a[5].asBoolean()))),
            Map.entry("ended", (b, a) -> b.done(() -> b.state = state(a[0]))),
            Map.entry("result", (b, a) -> b.done(() -> b.result(a[0].asString(), a[1].asString()))));

    private final Host host;
    private final Limits limits;
    private final Context context;
    private final Watchdog.Watch watch;
    private final Map<String, Request> requests;
    private final List<Raised> toolErrors = new ArrayList<>();
    private final Set<String> unbound = new HashSet<>();
    private long calls;
    private long characters;
    private @Nullable String exceeded;
    private @Nullable RuntimeException fault;
    private @Nullable State state;
    private @Nullable Raised uncaught;
    private boolean raised;
    private boolean exhausted;
    private JsonNode result = NullNode.instance;
    private String message = "";

    /** {@code requests} outlives the run: a program makes much the same ones in every world. */
    Bridge(Host host, Limits limits, Context context, Watchdog.Watch watch, Map<String, Request> requests) {
        this.host = host;
        this.limits = limits;
        this.context = context;
        this.watch = watch;
        this.requests = requests;
    }

    /** The guest's {@code host} object, which answers for whichever run is current. */
    static ProxyObject proxy(Supplier<@Nullable Bridge> current) {
        Map<String, Object> members = new HashMap<>();
        METHODS.forEach((name, method) -> members.put(name, (ProxyExecutable) arguments -> {
            Bridge bridge = current.get();
            return bridge == null ? "?" : bridge.serve(method, arguments);
        }));
        members.put("fail", (ProxyExecutable) arguments -> {
            throw new StackOverflowError("rehearsal");
        });
        return ProxyObject.fromMap(members);
    }

    /** A program could catch an exception from here, but not the closing of its context. */
    private Object serve(BiFunction<Bridge, Value[], Object> method, Value[] arguments) {
        try {
            return method.apply(this, arguments);
        } catch (StackOverflowError e) {
            exhausted = true; // The program may not see this as a RecursionError.
            throw e;
        } catch (RuntimeException e) {
            fault = exceeded == null ? e : null;
            context.close(true);
            throw e;
        }
    }

    /** The limit that stopped the run, if one did. If a fault in the host stopped it, throws that. */
    Optional<String> exceeded() {
        if (fault != null && !watch.expired()) {
            throw fault;
        }
        if (watch.expired()) {
            return Optional.of(watch.filledTheHeap() ? Outcome.OverBudget.HEAP.reason() : limits.cpuExceeded());
        }
        return Optional.ofNullable(exceeded);
    }

    Outcome outcome() {
        return state == null
                ? new Outcome.Unsupported("the program broke the interpreter's reporting")
                : new Outcome.Ended(
                        state, uncaught, toolErrors, raised, exhausted, unbound, result, message, watch.spent());
    }

    private Request request(Value argument) {
        String text = argument.asString();
        spend(1, text.length());
        if (requests.size() == MAX_CACHED_REQUESTS) {
            requests.clear();
        }
        return text.length() > MAX_CACHED_LENGTH ? parse(text) : requests.computeIfAbsent(text, this::parse);
    }

    private Request parse(String text) {
        JsonNode parts = json(text);
        return new Request(parts.get(0).asText(), (ArrayNode) parts.get(1), (ObjectNode) parts.get(2));
    }

    private JsonNode json(String text) {
        try {
            return Json.parse(text);
        } catch (UncheckedIOException e) {
            throw stop("made a value that is too large or too deeply nested to send");
        }
    }

    private String respond(Supplier<Optional<Response>> answer) {
        watch.inHost(true);
        Response response = answer.get().orElse(null);
        watch.inHost(false);
        if (response instanceof Response.Value value) {
            return "=" + value.json();
        }
        return response instanceof Response.Failed failed ? "!" + failed.message() : "?";
    }

    private void sleep(long nanos) {
        watch.inHost(true);
        Waits.sleep(nanos);
        watch.inHost(false);
    }

    private void print(String text, boolean toStderr) {
        if (state == null && !text.isEmpty()) {
            spend(0, text.length()).host.print(new Event.Printed(Noise.without(text), toStderr));
        }
    }

    private void raised(boolean exhausts, String unboundName) {
        if (!unboundName.isEmpty()) {
            unbound.add(unboundName);
        }
        raised = true;
        exhausted |= exhausts;
    }

    private void uncaught(Raised error, boolean fromTool) {

        uncaught = error;
        if (fromTool) {
            toolErrors.add(error);
        }
    }

    private void result(String json, String text) {
        result = json(json);
        message = text;
    }

    private Raised error(Value[] parts) {
        State then = state(parts[3]);
        spend(0, then.text().length());
        return new Raised(
                parts[0].asString(), Noise.without(parts[1].asString()), parts[2].asInt(), then, parts[4].asBoolean());
    }

    private static State state(Value text) {
        return new State(Noise.without(text.asString()));
    }

    private Bridge spend(int moreCalls, int moreCharacters) {
        calls += moreCalls;
        characters += moreCharacters;
        if (calls > limits.calls()) {
            throw stop("made over " + limits.calls() + " calls");
        } else if (characters > limits.characters()) {
            throw stop("printed or sent over " + (limits.characters() >> 20) + " MiB");
        }
        return this;
    }

    private RuntimeException stop(String reason) {
        exceeded = reason;
        return new IllegalStateException(reason);
    }

    private Object done(Runnable action) {
        action.run();
        return true;
    }
}
