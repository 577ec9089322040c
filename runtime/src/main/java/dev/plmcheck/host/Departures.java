package dev.plmcheck.host;

import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import java.util.LinkedHashMap;
import java.util.Map;

/** Hands calls to the dispatcher. Early reads of a tool that accepts batches are held until the run next waits. */
final class Departures {
    private final Ledger ledger;
    private final Dispatcher dispatcher;
    private final Map<String, Batch> held = new LinkedHashMap<>();
    private int roundTrips;

    Departures(Ledger ledger, Dispatcher dispatcher) {
        this.ledger = ledger;
        this.dispatcher = dispatcher;
    }

    void add(Flight flight) {
        Tool tool = flight.effect != Effect.WRITE && (flight.early || !held.isEmpty())
                ? ledger.batching(flight.request)
                : null;
        if (tool == null) {
            if (flight.effect == Effect.WRITE) {
                flush(); // Reads that started before a write must reach their tools before it.
            }
            roundTrips++;
            dispatcher.start(flight);
            return;
        }
        Batch batch = held.computeIfAbsent(tool.name(), unused -> new Batch(tool));
        batch.flights().add(flight);
        if (batch.isFull()) {
            held.remove(tool.name());
            send(batch);
        }
    }

    /** Sends what is held, unless the call has ended and so there is no wait. */
    void beforeWaitFor(Flight flight) {
        Batch open = held.get(flight.request.tool());
        if ((open != null && open.flights().contains(flight)) || !dispatcher.hasEnded(flight)) {
            flush();
        }
    }

    void flush() {
        held.values().forEach(this::send);
        held.clear();
    }

    int roundTrips() {
        return roundTrips;
    }

    private void send(Batch batch) {
        roundTrips++;
        for (Flight flight : batch.flights()) {
            flight.batch = batch.flights().size() > 1 ? batch : null;
            dispatcher.start(flight);
        }
    }
}
