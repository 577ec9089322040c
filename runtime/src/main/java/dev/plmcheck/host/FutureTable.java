package dev.plmcheck.host;

import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Toolbox;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Owns all the pending work of one run. A handle is a place in this table, counted from 1. */
final class FutureTable implements Host {
    private final Toolbox tools;
    private final Fixture fixture;
    private final Ledger ledger;
    private final Dispatcher dispatcher;
    private final List<Flight> flights = new ArrayList<>();
    private final List<@Nullable Flight> handles = new ArrayList<>();
    private final BitSet spent = new BitSet();
    private final List<String> misuses = new ArrayList<>();
    private final List<Trace.Race> races = new ArrayList<>();
    private final Departures departures;
    private final Map<Request, Queue<Integer>> anticipated = new HashMap<>();
    private long beganMs;
    private int writesStarted;
    private int writesPending;
    private long printed;

    FutureTable(Toolbox tools, World world) {
        this.tools = tools;
        fixture = tools.fixtures().get();
        ledger = new Ledger(fixture, world);
        dispatcher = tools.clock() != Toolbox.Clock.VIRTUAL
                ? new RealDispatcher(ledger)
                : new VirtualDispatcher(ledger, world, races);
        departures = new Departures(ledger, dispatcher);
    }

    @Override
    public Response call(Request request) {
        return claim(start(request, false));
    }

    @Override
    public int prepare(Request request) {
        Queue<Integer> underWay = anticipated.get(request);
        if (underWay != null && !underWay.isEmpty()) {
            return underWay.remove();
        }
        return tools.effect(request.tool()) == Effect.WRITE ? 0 : submit(request);
    }

    @Override
    public void anticipate(Request request) {
        if (tools.effect(request.tool()) != Effect.WRITE) {
            anticipated.computeIfAbsent(request, unused -> new ArrayDeque<>()).add(submit(request));
        }
    }

    @Override
    public void awaitSource(long ms) {
        departures.flush();
        dispatcher.elapse(ms);
        beganMs = dispatcher.nowMs();
    }

    @Override
    public Response resolve(int handle, Request request) {
        Flight flight = handle == 0 ? null : spend(handle);
        if (flight != null
                && flight.request.equals(request)
                && (flight.effect != Effect.READ || flight.epoch == writesStarted)) {
            return claim(flight);
        }
        supersede(flight);
        return call(request);
    }

    @Override
    public void supersede(int handle) {
        supersede(handle == 0 ? null : spend(handle));
    }

    private void supersede(@Nullable Flight flight) {
        if (flight != null) {
            departures.flush();
            dispatcher.cancel(flight);
            land(flight, Call.Fate.SUPERSEDED);
        }
    }

    @Override
    public int submit(Request request) {
        handles.add(start(request, true));
        return handles.size();
    }

    @Override
    public int reserve() {
        handles.add(null);
        return handles.size();
    }

    @Override
    public Optional<Response> materialize(int handle) {
        return Optional.ofNullable(spend(handle)).map(this::claim);
    }

    @Override
    public Optional<Response> peek(int handle) {
        Flight flight = handle != 0 && isKnown(handle) ? handles.get(handle - 1) : null;
        return Optional.ofNullable(flight)
                .filter(known -> known.fate != Call.Fate.SUPERSEDED)
                .map(this::await);
    }

    @Override
    public void print(Event.Printed output) {
        dispatcher.beforeOutput(output);
        ledger.print(output);
        printed += output.text().length();
    }

    @Override
    public boolean isLive() {
        return tools.clock() == Toolbox.Clock.LIVE;
    }

    @Override
    public String history() {
        return (writesStarted == 0 ? "" : " after write " + writesStarted)
                + (printed == 0 ? "" : " after character " + printed + " of the output");
    }

    @Override
    public Trace finish() {
        try (fixture) {
            departures.flush();
            long elapsedMs = dispatcher.nowMs() - beganMs;
            List<Call> calls = new ArrayList<>(flights.size());
            for (Flight flight : flights) {
                if (flight.fate == Call.Fate.DISCARDED) {
                    dispatcher.cancel(flight);
                }
                calls.add(flight.landed());
            }
            dispatcher.close();
            return new Trace(
                    calls,
                    ledger.log(),
                    fixture.state(),
                    misuses,
                    ledger.couldFail(),
                    races,
                    elapsedMs,
                    departures.roundTrips());
        }
    }

    private Flight start(Request request, boolean early) {
        Effect effect = tools.effect(request.tool());
        Flight flight = new Flight(request, effect, early, dispatcher.nowMs(), writesPending > 0 ? -1 : writesStarted);
        if (effect == Effect.WRITE) {
            writesStarted++;
            writesPending++;
        }
        flights.add(flight);
        departures.add(flight);
        return flight;
    }

    private Response await(Flight flight) {
        departures.beforeWaitFor(flight);
        return dispatcher.await(flight);
    }

    private Response claim(Flight flight) {
        Response response = await(flight);
        land(flight, Call.Fate.CLAIMED);
        return response;
    }

    private void land(Flight flight, Call.Fate fate) {
        flight.fate = fate;
        writesPending -= flight.effect == Effect.WRITE ? 1 : 0;
    }

    /** Uses a handle up, and returns its call if it had one to give. */
    private @Nullable Flight spend(int handle) {
        if (!isKnown(handle)) {
            return null;
        }
        Flight flight = handles.get(handle - 1);
        if (spent.get(handle)) {
            misuses.add(
                    "handle " + handle + (flight == null ? "" : ", for " + flight.request + ",") + " claimed twice");
            return null;
        }
        spent.set(handle);
        return flight;
    }

    private boolean isKnown(int handle) {
        boolean known = handle >= 1 && handle <= handles.size();
        if (!known) {
            misuses.add(handle < 0 ? "a value that is no handle" : "unknown handle " + handle);
        }
        return known;
    }
}
