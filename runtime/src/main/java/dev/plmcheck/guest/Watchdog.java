package dev.plmcheck.guest;

import com.sun.management.ThreadMXBean;
import dev.plmcheck.host.Daemons;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Context;

/**
 * Closes the context of a thread that has used up its budget. It counts CPU time, so a busy machine changes no verdict,
 * and time spent blocked inside the guest, which uses no CPU and would never end. It also stops a thread that is
 * filling the heap.
 */
public final class Watchdog {
    private static final long TICK_MS = 100;
    private static final int TICKS_TO_STOP = 20;

    /** A program can allocate gigabytes a second. */
    private static final long HEAP_TICK_MS = 10;

    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("watchdog"));

    private final Runnable onFullHeap;
    private volatile Consumer<Thread> lastResort = thread -> {};

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the clock is shut down.
    Watchdog(Runnable onFullHeap) {
        this.onFullHeap = onFullHeap;
        clock.scheduleWithFixedDelay(() -> watches.forEach(Watch::tick), TICK_MS, TICK_MS, TimeUnit.MILLISECONDS);
        clock.scheduleWithFixedDelay(this::guardHeap, TICK_MS, HEAP_TICK_MS, TimeUnit.MILLISECONDS);
    }

    /** Watches the current thread until the result is closed. */
    public Watch watch(Context context, Duration budget) {
        Watch watch = new Watch(context, budget);
        watches.add(watch);
        return watch;
    }

    /** Whether some thread has gone on regardless of being stopped, as one in a vast multiplication does. */
    public boolean isDefied() {
        return watches.stream().anyMatch(Watch::isDefied);
    }

    /** Sets what to do about such a thread. It is done on the watchdog's thread, again and again while that lasts. */
    public void whenDefied(Consumer<Thread> action) {
        lastResort = action;
    }

    void close() {
        clock.shutdownNow();
    }

    /** Several threads may fill the heap together, so all that had a large part in it are stopped. */
    private void guardHeap() {
        Map<Watch, Long> bytes = watches.stream().collect(Collectors.toMap(watch -> watch, Watch::allocated));
        long total = bytes.values().stream().mapToLong(Long::longValue).sum();
        if (total > Heap.size() / 8 && Heap.isNearlyFull()) {
            bytes.forEach((watch, own) -> {
                if (own > total / bytes.size() / 2) {
                    watch.expire(true);
                }
            });
            onFullHeap.run();
        }
    }

    private static ThreadMXBean threads() {
        return (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }

    /** One stretch of guest code. It is sampled from outside, so a short one costs nothing. */
    public final class Watch implements AutoCloseable {
        private final Thread thread = Thread.currentThread();
        private final Context context;
        private final Duration budget;
        private volatile boolean inHost;
        private long lastCpuNanos = -1;
        private long spentNanos;
        private long firstAllocated = -1;
        private int ticksSinceExpiry;
        private boolean filledTheHeap;
        private boolean expired;
        private boolean closed;

        private Watch(Context context, Duration budget) {
            this.context = context;
            this.budget = budget;
        }

        /** Waiting for a real tool is not being blocked. */
        void inHost(boolean waiting) {
            inHost = waiting;
        }

        /** Whether the context has been closed for going over the budget. */
        public synchronized boolean expired() {
            return expired;
        }

        public synchronized boolean filledTheHeap() {
            return filledTheHeap;
        }

        private synchronized boolean isDefied() {
            return ticksSinceExpiry > TICKS_TO_STOP;
        }

        synchronized Duration spent() {
            return Duration.ofNanos(spentNanos);
        }

        @SuppressWarnings("deprecation") // Its replacement, threadId, is not in Java 17.
        private synchronized void tick() {
            if (closed || expired) {
                ticksSinceExpiry += closed ? 0 : 1;
                if (isDefied()) {
                    lastResort.accept(thread);
                }
                return;
            }
            long cpuNanos = threads().getThreadCpuTime(thread.getId());
            Thread.State state = thread.getState();
            if (!inHost && (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING)) {
                spentNanos += TimeUnit.MILLISECONDS.toNanos(TICK_MS);
            } else if (lastCpuNanos >= 0) {
                spentNanos += cpuNanos - lastCpuNanos;
            }
            lastCpuNanos = cpuNanos;
            if (spentNanos > budget.toNanos()) {
                expire(false);
            }
        }

        /** The bytes since the first look, or none once it is over. */
        @SuppressWarnings("deprecation") // As in tick.
        private synchronized long allocated() {
            if (closed || expired) {
                return 0;
            }
            long bytes = threads().getThreadAllocatedBytes(thread.getId());
            firstAllocated = firstAllocated < 0 ? bytes : firstAllocated;
            return bytes - firstAllocated;
        }

        private synchronized void expire(boolean forMemory) {
            if (!closed && !expired) {
                expired = true;
                filledTheHeap = forMemory;
                // Unlike an interrupt, this runs none of the program's handlers. It returns only once the thread has
                // stopped.
                Daemons.start("stop", () -> context.close(true));
            }
        }

        @Override
        public synchronized void close() {
            closed = true;
            watches.remove(this);
        }
    }
}
