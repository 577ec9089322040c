package dev.plmcheck.rewrite;

import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Calls a user's Java pass on a thread of its own, one program at a time, so that the pass may keep state and may hang.
 * Java cannot kill a thread, so one hang is the last: the program is remembered, and no other is tried. Any number of
 * threads may share this rewriter.
 */
public final class GuardedRewriter implements Rewriter {
    /** There is no second chance, so the first wait is a long one. */
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(10);

    private final JavaRewriter pass;
    private @Nullable ExecutorService executor;
    private long threadId;
    private @Nullable String hungOn;

    public GuardedRewriter(Pass pass) {
        this.pass = new JavaRewriter(pass);
    }

    @Override
    public synchronized Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        Duration budget = patience.compareTo(LEAST_PATIENCE) < 0 ? LEAST_PATIENCE : patience;
        if (hungOn != null) {
            return hungOn.equals(source)
                    ? Rewrite.Failed.hung(budget)
                    : new Rewrite.Withheld("the pass is still stuck on another program");
        }
        executor = executor == null ? Executors.newSingleThreadExecutor(this::newThread) : executor;
        Future<Rewrite> work = executor.submit(() -> pass.rewrite(source, tree, tools, patience));
        try {
            return Patience.await(
                    work, () -> ManagementFactory.getThreadMXBean().getThreadCpuTime(threadId), budget);
        } catch (ExecutionException e) {
            return new Rewrite.Failed("raised " + e.getCause());
        } catch (TimeoutException e) {
            work.cancel(true);
            hungOn = source;
            return Rewrite.Failed.hung(budget);
        }
    }

    @SuppressWarnings("deprecation") // Its replacement, threadId, is not in Java 17.
    private Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "plmcheck-pass", Guest.STACK_BYTES);
        thread.setDaemon(true);
        threadId = thread.getId();
        return thread;
    }

    @Override
    public Optional<Helpers> helpers() {
        return pass.helpers();
    }

    @Override
    public Optional<Streaming> streaming() {
        return pass.streaming();
    }

    @Override
    public synchronized void close() {
        if (executor != null) {
            executor.shutdownNow();
            executor = null;
        }
    }
}
