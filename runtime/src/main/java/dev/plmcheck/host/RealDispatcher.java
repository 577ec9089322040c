package dev.plmcheck.host;

import dev.plmcheck.tool.Response;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs each call on a thread of its own, by the wall clock. */
final class RealDispatcher implements Dispatcher {
    private final Ledger ledger;
    private final long origin = System.nanoTime();
    private final Map<Flight, Future<Landing>> running = new HashMap<>();
    private final ExecutorService threads = new ThreadPoolExecutor(
            MAX_IN_FLIGHT, MAX_IN_FLIGHT, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Daemons.named("tool"));

    private record Landing(Response response, long endMs) {}

    RealDispatcher(Ledger ledger) {
        this.ledger = ledger;
    }

    @Override
    public long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - origin);
    }

    @Override
    public void start(Flight flight) {
        Supplier<Response> work = ledger.admit(flight);
        running.put(flight, threads.submit(() -> new Landing(work.get(), nowMs())));
    }

    @Override
    public boolean hasEnded(Flight flight) {
        Future<Landing> future = running.get(flight);
        return (future != null && future.isDone()) || (flight.batch != null && flight.batch.isAnswered());
    }

    @Override
    public Response await(Flight flight) {
        Future<Landing> future = running.get(flight);
        try {
            Landing landing = Objects.requireNonNull(future).get();
            flight.endMs = landing.endMs();
            flight.response = landing.response();
        } catch (ExecutionException e) {
            flight.endMs = nowMs();
            flight.response = new Response.Failed(String.valueOf(e.getCause()));
        } catch (InterruptedException e) {
            throw Waits.interrupted();
        }
        return flight.response;
    }

    @Override
    public void cancel(Flight flight) {
        Future<Landing> future = running.get(flight);
        if (future != null && flight.response == null) {
            flight.endMs = nowMs();
            if (flight.batch == null) { // Otherwise its thread may be making the trip for the others.
                future.cancel(true);
            }
        }
    }

    @Override
    public void beforeOutput(Event.Printed output) {}

    @Override
    public void close() {
        // Unlike shutdownNow, this does not interrupt a second time a call that is already cleaning up.
        running.values().forEach(future -> future.cancel(true));
        threads.shutdown();
        try {
            threads.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
