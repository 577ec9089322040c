package dev.plmcheck.outside;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Noise;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Event;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.Trace;
import dev.plmcheck.rewrite.Conversation;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;

/** Answers an outside runtime's messages for the length of one run, and holds it to its limits. */
final class Session {
    private final Conversation process;
    private final Host host;
    private final Limits limits;
    private final Set<String> facets;
    /** The calls that have been started, and neither waited for nor cancelled. */
    private final Map<Integer, Request> pending = new LinkedHashMap<>();

    private final Set<Integer> cancelled = new HashSet<>();
    private final List<String> misuses = new ArrayList<>();
    private long calls;
    private long characters;

    Session(Conversation process, Host host, Limits limits, Set<String> facets) {
        this.process = process;
        this.host = host;
        this.limits = limits;
        this.facets = facets;
    }

    Run run(ObjectNode request, OutsideRuntime.Mode mode) {
        Outcome outcome;
        try {
            outcome = converse(request);
        } catch (TimeoutException e) {
            outcome = new Outcome.OverBudget(limits.cpuExceeded());
        } catch (IOException e) {
            // A runtime that can run the program as it stands, and breaks down on its rewrite, is at fault.
            String reason = "the runtime failed: " + e.getMessage();
            outcome = mode == OutsideRuntime.Mode.REWRITTEN
                    ? new Outcome.OverBudget(reason)
                    : new Outcome.Unsupported(reason);
        }
        if (outcome instanceof Outcome.Ended) {
            pending.values().forEach(call -> misuses.add(call + " neither waited for nor cancelled"));
        } else {
            process.close();
        }
        Trace trace = host.finish();
        return new Run(outcome, trace.withMisuses(misuses));
    }

    private Outcome converse(ObjectNode request) throws IOException, TimeoutException {
        long began = System.nanoTime();
        JsonNode message = process.ask(request, limits.cpu());
        while (!message.path("op").asText().equals("end")) {
            if (calls > limits.calls()) {
                return new Outcome.OverBudget("made over " + limits.calls() + " calls");
            } else if (characters > limits.characters()) {
                return new Outcome.OverBudget("printed or sent over " + (limits.characters() >> 20) + " MiB");
            }
            message = process.ask(answer(message), limits.cpu());
        }
        // Its wall time is no less than its CPU time, and only ever adds to the rewrite's budget.
        return Ending.read(message, facets, Duration.ofNanos(System.nanoTime() - began));
    }

    private ObjectNode answer(JsonNode message) throws IOException {
        calls++;
        int id = message.path("id").asInt(-1);
        if (cancelled.contains(id)) {
            misuses.add("call " + id + " used after it was cancelled");
        }
        switch (message.path("op").asText()) {
            case "call" -> {
                return response(Optional.of(host.call(request(message))));
            }
            case "start" -> {
                Request request = request(message);
                int started = host.submit(request);
                pending.put(started, request);
                return Json.object().put("id", started);
            }
            case "wait" -> {
                pending.remove(id);
                return response(host.materialize(id));
            }
            case "peek" -> {
                return response(host.peek(id));
            }
            case "cancel" -> cancel(id, message.path("superseded").asBoolean());
            case "print" -> {
                String text = message.path("text").asText();
                characters += text.length();
                if (!text.isEmpty()) {
                    host.print(new Event.Printed(
                            Noise.without(text), message.path("stderr").asBoolean()));
                }
            }
            default -> throw new IOException("\"op\" must be call, start, wait, peek, cancel, print or end");
        }
        return Json.object();
    }

    /** Cancelling a call that is over is harmless, as it is anywhere. The host discards whatever is left at the end. */
    private void cancel(int id, boolean superseded) {
        if (pending.remove(id) != null) {
            cancelled.add(id);
            if (superseded) {
                host.supersede(id);
            }
        }
    }

    private Request request(JsonNode message) throws IOException {
        JsonNode args = message.hasNonNull("args") ? message.get("args") : Json.array();
        JsonNode kwargs = message.hasNonNull("kwargs") ? message.get("kwargs") : Json.object();
        if (message.path("tool").isTextual()
                && args instanceof ArrayNode list
                && kwargs instanceof ObjectNode keywords) {
            Request request = new Request(message.get("tool").textValue(), list, keywords);
            characters += request.toString().length();
            return request;
        }
        throw new IOException("a call needs the string \"tool\", the array \"args\" and the object \"kwargs\"");
    }

    private static ObjectNode response(Optional<Response> response) {
        if (response.orElse(null) instanceof Response.Value value) {
            return Json.object().set("value", value.json());
        }
        return Json.object()
                .put(
                        "error",
                        response.map(failed -> ((Response.Failed) failed).message())
                                .orElse("the call is unknown, or was already claimed"));
    }
}
