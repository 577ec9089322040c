package dev.plmcheck.host;

import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Tool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The point at which calls and output take effect: it keeps the log, and injects the world's failures. */
final class Ledger {
    private final Map<String, Tool> tools = new HashMap<>();
    private final List<Failure> failures;
    private final List<Event> log = new ArrayList<>();
    private final Set<Failure> couldFail = Collections.synchronizedSet(new LinkedHashSet<>());
    private final StringBuilder output = new StringBuilder();
    private boolean outputToStderr;
    private int writes;

    Ledger(Fixture fixture, World world) {
        fixture.tools().forEach(tool -> tools.put(tool.name(), tool));
        failures = world.failures();
    }

    /** Gives the call its place in the order of effects, and returns the work that remains, for any thread to do. */
    Supplier<Response> admit(Flight flight) {
        Request request = flight.request;
        Failure failure =
                switch (flight.effect) {
                    case SNAPSHOT -> new Failure.Snapshot(request);
                    case READ -> new Failure.Read(request, writes);
                    case WRITE -> new Failure.Write(writes, false);
                };
        Failure afterApplying = flight.effect == Effect.WRITE ? new Failure.Write(writes++, true) : failure;
        if (flight.effect == Effect.WRITE) {
            endOutput();
            log.add(new Event.Wrote(request));
        }
        return () -> {
            if (failures.contains(failure)) {
                return inject(failure, request);
            }
            Tool tool = tools.get(request.tool());
            Response response = tool == null
                    ? new Response.Failed("no tool is named " + request.tool())
                    : flight.batch == null ? Response.of(tool, request) : flight.batch.answer(flight);
            if (failures.contains(afterApplying)) {
                return inject(afterApplying, request);
            } else if (response instanceof Response.Value) {
                couldFail.add(failure);
                couldFail.add(afterApplying);
            }
            return response;
        };
    }

    /** The request's tool, if it accepts batches. */
    @Nullable
    Tool batching(Request request) {
        Tool tool = tools.get(request.tool());
        return tool != null && tool.batchSize() > 1 ? tool : null;
    }

    long latencyMs(Request request) {
        Tool tool = tools.get(request.tool());
        return tool == null ? 0 : tool.latencyMs(request);
    }

    /** Adjacent output is one event, however many pieces it came in. */
    void print(Event.Printed piece) {
        if (piece.toStderr() != outputToStderr) {
            endOutput();
        }
        outputToStderr = piece.toStderr();
        output.append(piece.text());
    }

    List<Event> log() {
        endOutput();
        return log;
    }

    List<Failure> couldFail() {
        return List.copyOf(couldFail);
    }

    private void endOutput() {
        if (!output.isEmpty()) {
            log.add(new Event.Printed(output.toString(), outputToStderr));
            output.setLength(0);
        }
    }

    private Response inject(Failure failure, Request request) {
        couldFail.add(failure);
        return new Response.Failed(Failure.message(request));
    }
}
