package dev.plmcheck.oracle.claims;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.plmcheck.host.Daemons;
import dev.plmcheck.host.Waits;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.ToolError;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes each call on a thread of its own, so that it can overlap, be cancelled, or be given up on. */
final class Caller implements AutoCloseable {
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(1);

    private final Duration timeout;
    private final Map<String, Usage> usage = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("call"));

    Caller(Duration timeout) {
        this.timeout = timeout;
    }

    Usage usage(String tool) {
        return usage.getOrDefault(tool, Usage.NONE);
    }

    Response call(Tool tool, Request request) {
        return await(request, "", threads.submit(() -> {
            long started = System.nanoTime();
            Response response = answer(tool, request);
            usage.put(tool.name(), usage(tool.name()).plus(request, response, System.nanoTime() - started));
            return response;
        }));
    }

    /** Quicker calls start later, so that each falls in the middle of the slowest, where it can do the most harm. */
    @SuppressWarnings("ThreadPriorityCheck")
    List<Response> together(List<Request> requests, Function<Request, Tool> tools) {
        AtomicInteger waiting = new AtomicInteger(requests.size());
        long slowest = requests.stream().mapToLong(this::leastNanos).max().orElse(0);
        List<Future<Response>> calls = requests.stream()
                .map(request -> threads.submit(() -> {
                    Tool tool = tools.apply(request);
                    long delay = (slowest - leastNanos(request)) / 2;
                    // Waking from a latch takes longer than many a race lasts.
                    waiting.decrementAndGet();
                    while (waiting.get() > 0) {
                        Thread.yield();
                    }
                    if (delay > slowest / 4) {
                        LockSupport.parkNanos(delay);
                    }
                    return answer(tool, request);
                }))
                .toList();
        String how = ", one of " + requests.size() + " overlapping calls";
        return IntStream.range(0, calls.size())
                .mapToObj(i -> await(requests.get(i), how, calls.get(i)))
                .toList();
    }

    /** Starts the call and interrupts it; false if it runs on. */
    boolean cancel(Tool tool, Request request, long afterNanos) {
        CountDownLatch started = new CountDownLatch(1);
        CountDownLatch ended = new CountDownLatch(1);
        Future<Response> call = threads.submit(() -> {
            started.countDown();
            try {
                return answer(tool, request);
            } finally {
                ended.countDown();
            }
        });
        try {
            started.await();
            ended.await(afterNanos, TimeUnit.NANOSECONDS);
            call.cancel(true);
            return ended.await(TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw Waits.interrupted();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private long leastNanos(Request request) {
        Usage usage = usage(request.tool());
        return usage.accepted() == 0 ? 0 : usage.fastestNanos();
    }

    private Response await(Request request, String how, Future<Response> call) {
        try {
            return call.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            call.cancel(true);
            throw new Breakdown(
                    request.tool(),
                    request + how + ": no answer within " + timeout.toSeconds()
                            + " s; if it is only slow, raise \"timeoutSeconds\"");
        } catch (ExecutionException e) {
            throw new Breakdown(request.tool(), request + how + ": " + e.getCause());
        } catch (InterruptedException e) {
            throw Waits.interrupted();
        }
    }

    /** As {@link Response#of}, except that a breakdown is not the tool's answer. */
    private static Response answer(Tool tool, Request request) {
        try {
            return new Response.Value(Objects.requireNonNullElse(tool.call(request), NullNode.instance));
        } catch (Breakdown e) {
            throw e;
        } catch (Exception e) {
            return new Response.Failed(e instanceof ToolError ? String.valueOf(e.getMessage()) : e.toString());
        }
    }
}
