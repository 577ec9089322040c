package dev.plmcheck.campaign;

import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.host.Waits;
import dev.plmcheck.isolation.ChildJvm;
import dev.plmcheck.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** Threads that each have a guest and a child JVM. One that the watchdog cannot stop is given up, and replaced. */
final class Workers implements AutoCloseable {
    private final int jobs;
    private final GraalPy python;
    private final List<Worker> started = new CopyOnWriteArrayList<>();
    private final ThreadPoolExecutor pool;

    /** How work ends when its Python has gone over budget inside one built-in operation, and runs on. */
    static final class Stuck extends BadInput {
        private static final long serialVersionUID = 1;

        Stuck() {
            super("the pass is stuck inside one built-in operation, and cannot be stopped");
        }
    }

    Workers(int jobs, GraalPy python) {
        this.jobs = jobs;
        this.python = python;
        pool = new ThreadPoolExecutor(
                jobs, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                    Worker worker = new Worker(work, new Guest(python));
                    started.add(worker);
                    return worker;
                });
        python.watchdog().whenDefied(this::giveUp);
    }

    /** The current worker's child JVM. */
    static ChildJvm child() {
        return ((Worker) Thread.currentThread()).child;
    }

    <T> CompletableFuture<T> submit(Function<Guest, T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        return result.completeAsync(
                () -> {
                    Worker worker = (Worker) Thread.currentThread();
                    worker.task = result;
                    return work.apply(worker.guest);
                },
                pool);
    }

    /** Does the work once on every worker, and waits for them all. */
    void onEach(Consumer<Guest> work) {
        Phaser together = new Phaser(jobs);
        List<Future<Guest>> results = new ArrayList<>();
        for (int i = 0; i < jobs; i++) {
            results.add(submit(guest -> {
                together.arriveAndAwaitAdvance();
                try {
                    work.accept(guest);
                    return guest;
                } finally {
                    together.arriveAndAwaitAdvance();
                }
            }));
        }
        results.forEach(Workers::await);
    }

    static <T> T await(Future<T> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            throw Waits.interrupted();
        }
    }

    private void giveUp(Thread stuck) {
        if (stuck instanceof Worker worker && worker.task.completeExceptionally(new Stuck())) {
            pool.setCorePoolSize(pool.getCorePoolSize() + 1);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
        started.forEach(worker -> worker.child.close());
        if (!python.watchdog().isDefied()) { // Closing would wait for the stuck thread.
            started.forEach(worker -> worker.guest.close());
            python.close();
        }
    }

    /** A context runs faster if only one thread ever enters it. */
    private static final class Worker extends Thread {
        private final Guest guest;
        private final ChildJvm child = new ChildJvm();
        private volatile CompletableFuture<?> task = new CompletableFuture<>();

        Worker(Runnable work, Guest guest) {
            super(null, work, "plmcheck-worker", Guest.STACK_BYTES);
            this.guest = guest;
            setDaemon(true);
        }
    }
}
