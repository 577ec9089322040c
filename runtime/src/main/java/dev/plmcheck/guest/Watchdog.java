package dev.plmcheck.guest;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.graalvm.polyglot.Context;

/**
 * Closes the context of a thread that has used up its budget. It counts CPU time, so a busy machine changes no verdict,
 * and time spent blocked inside the guest, which uses no CPU and would never end.
 */
public final class Watchdog {
    private static final long TICK_MS = 100;

    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(Watchdog::daemon);

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the clock is shut down.
    Watchdog() {
        clock.scheduleWithFixedDelay(() -> watches.forEach(Watch::tick), TICK_MS, TICK_MS, TimeUnit.MILLISECONDS);
    }

    /** Watches the current thread until the result is closed. */
    public Watch watch(Context context, Duration budget) {
        Watch watch = new Watch(context, budget);
        watches.add(watch);
        return watch;
    }

    void close() {
        clock.shutdownNow();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "plmcheck-watchdog");
        thread.setDaemon(true);
        return thread;
    }

    /** One stretch of guest code. It is sampled from outside, so a short one costs nothing. */
    public final class Watch implements AutoCloseable {
        private final Thread thread = Thread.currentThread();
        private final Context context;
        private final Duration budget;
        private volatile boolean inHost;
        private long lastCpuNanos = -1;
        private long spentNanos;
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

        synchronized Duration spent() {
            return Duration.ofNanos(spentNanos);
        }

        @SuppressWarnings("deprecation") // Its replacement, threadId, is not in Java 17.
        private synchronized void tick() {
            if (closed || expired) {
                return;
            }
            long cpuNanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            Thread.State state = thread.getState();
            if (!inHost && (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING)) {
                spentNanos += TimeUnit.MILLISECONDS.toNanos(TICK_MS);
            } else if (lastCpuNanos >= 0) {
                spentNanos += cpuNanos - lastCpuNanos;
            }
            lastCpuNanos = cpuNanos;
            if (spentNanos > budget.toNanos()) {
                expired = true;
                // Unlike an interrupt, this runs none of the program's handlers. It returns only once the thread has
                // stopped.
                daemon(() -> context.close(true)).start();
            }
        }

        @Override
        public synchronized void close() {
            closed = true;
            watches.remove(this);
        }
    }
}
