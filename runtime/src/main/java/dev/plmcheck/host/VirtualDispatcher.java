package dev.plmcheck.host;

import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Response;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Simulates calls with no threads and no sleep. A call takes effect only when something needs it to: when it is waited
 * for, or when it wins a race against something that conflicts with it. So a world has no orders that cannot differ.
 */
final class VirtualDispatcher implements Dispatcher {
    /** Beyond this many races, calls take effect in the order in which they started. */
    private static final int MAX_RACES = 256;

    private final Ledger ledger;
    private final List<Integer> swaps;
    private final List<Trace.Race> races;

    /** The reads and writes that have started and not taken effect, oldest first. */
    private final Set<Flight> unsettled = new LinkedHashSet<>();

    /** When each of the places for a call in flight is free again. */
    private final Queue<Long> latestEnds = new PriorityQueue<>();

    private int unsettledWrites;
    private long nowMs;

    VirtualDispatcher(Ledger ledger, World world, List<Trace.Race> races) {
        this.ledger = ledger;
        this.swaps = world.swaps();
        this.races = races;
    }

    @Override
    public long nowMs() {
        return nowMs;
    }

    @Override
    public void elapse(long ms) {
        nowMs += ms;
    }

    @Override
    public void start(Flight flight) {
        flight.startMs = latestEnds.size() < MAX_IN_FLIGHT ? nowMs : Math.max(nowMs, latestEnds.remove());
        flight.endMs = flight.startMs + ledger.latencyMs(flight.request);
        latestEnds.add(flight.endMs);
        if (flight.effect != Effect.SNAPSHOT) {
            unsettled.add(flight);
            unsettledWrites += flight.effect == Effect.WRITE ? 1 : 0;
        }
    }

    @Override
    public boolean hasEnded(Flight flight) {
        return flight.endMs <= nowMs;
    }

    @Override
    public Response await(Flight flight) {
        nowMs = Math.max(nowMs, flight.endMs);
        return flight.response != null ? flight.response : settle(flight);
    }

    @Override
    public void cancel(Flight flight) {
        flight.endMs = Math.min(flight.endMs, nowMs);
        flight.startMs = Math.min(flight.startMs, nowMs);
        if (flight.effect == Effect.WRITE && flight.response == null && !swapped(flight.request, "its cancellation")) {
            settle(flight);
        }
        withdraw(flight);
    }

    @Override
    public void beforeOutput(Event.Printed output) {
        for (Flight rival : unsettledWrites == 0 ? List.<Flight>of() : List.copyOf(unsettled)) {
            if (rival.effect == Effect.WRITE && unsettled.contains(rival) && !swapped(rival.request, "the output")) {
                settle(rival);
            }
        }
    }

    @Override
    public void close() {}

    private Response settle(Flight flight) {
        boolean contested = flight.effect == Effect.WRITE || (flight.effect == Effect.READ && unsettledWrites > 0);
        List<Flight> rivals = contested ? new ArrayList<>(unsettled) : List.of();
        withdraw(flight);
        boolean older = true;
        for (Flight rival : rivals) {
            older &= rival != flight;
            if (unsettled.contains(rival)
                    && (flight.effect == Effect.WRITE || rival.effect == Effect.WRITE)
                    && (older ? !swapped(rival.request, flight.request) : swapped(flight.request, rival.request))) {
                settle(rival);
            }
        }
        Response response = ledger.admit(flight).get();
        flight.response = response;
        return response;
    }

    private void withdraw(Flight flight) {
        if (unsettled.remove(flight) && flight.effect == Effect.WRITE) {
            unsettledWrites--;
        }
    }

    private boolean swapped(Object earlier, Object later) {
        if (races.size() == MAX_RACES) {
            return false;
        }
        races.add(new Trace.Race(earlier, later));
        return swaps.contains(races.size() - 1);
    }
}
