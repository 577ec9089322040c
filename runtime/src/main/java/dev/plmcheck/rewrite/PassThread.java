package dev.plmcheck.rewrite;

import dev.plmcheck.guest.Guest;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A thread for a pass that may never return. Java cannot kill a thread, so one hang is the last: the program is
 * remembered, and no other is tried.
 */
final class PassThread implements AutoCloseable {
    /** There is no second chance, so the first wait is a long one. */
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(10);

    private final Set<String> hungOn;
    private @Nullable ExecutorService executor;
    private long threadId;

    /** All the threads of one pass share {@code hungOn}, so that they agree on each program. */
    PassThread(Set<String> hungOn) {
        this.hungOn = hungOn;
    }

    static Duration atLeastInFull(Duration patience) {
        return patience.compareTo(LEAST_PATIENCE) < 0 ? LEAST_PATIENCE : patience;
    }

    /** What the work makes of this source, within a budget of CPU time. */
    Rewrite call(String source, Duration budget, Supplier<Rewrite> work) {
        if (hasHung()) {
            return hungOn.contains(source)
                    ? Rewrite.Failed.hung(budget)
                    : new Rewrite.Withheld("the pass is still stuck on another program");
        }
        executor = executor == null ? Executors.newSingleThreadExecutor(this::newThread) : executor;
        Future<Rewrite> result = executor.submit(work::get);
        try {
            return Patience.await(
                    result, () -> ManagementFactory.getThreadMXBean().getThreadCpuTime(threadId), budget);
        } catch (ExecutionException e) {
            return new Rewrite.Failed("raised " + e.getCause());
        } catch (TimeoutException e) {
            result.cancel(true);
            hungOn.add(source);
            return Rewrite.Failed.hung(budget);
        }
    }

    boolean hasHung() {
        return !hungOn.isEmpty();
    }

    @SuppressWarnings("deprecation") // Its replacement, threadId, is not in Java 17.
    private Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "plmcheck-pass", Guest.STACK_BYTES);
        thread.setDaemon(true);
        threadId = thread.getId();
        return thread;
    }

    /** A later call starts another thread. */
    @Override
    public void close() {
        if (executor != null) {
            executor.shutdownNow();
            executor = null;
        }
    }
}
