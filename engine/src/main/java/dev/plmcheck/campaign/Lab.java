package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Corpus;
import dev.plmcheck.corpus.Setup;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Run;
import dev.plmcheck.isolation.ChildJvm;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import java.util.function.Function;

/** Worker threads, each with a warm guest, for any number of campaigns one after another. */
public final class Lab implements AutoCloseable {

    private final int jobs;
    private final GraalPy python = new GraalPy();
    private final List<Worker> started = new CopyOnWriteArrayList<>();
    private final Set<String> bundled = new HashSet<>();
    private final ExecutorService workers;
    private boolean warm;

    public Lab(int jobs) {
        this.jobs = jobs;
        workers = Executors.newFixedThreadPool(jobs, work -> {
            Worker worker = new Worker(work, new Guest(python));
            started.add(worker);
            return worker;
        });
    }

    /** Loads the pass for each worker. Throws {@link dev.plmcheck.text.BadInput} if it does not load. */
    public Campaign campaign(Contender contender, Settings settings, Listener listener) {
        return new Campaign(this, contender, settings, listener);
    }

    /**
     * Runs a case once, in its own world if it has one: as it stands, or as a pass rewrites it. Throws
     * {@link dev.plmcheck.text.BadInput} if the program is not valid Python, or the pass fails on it.
     */
    public Run run(Case program, Optional<Contender> contender) {
        CompletableFuture<Run> run = CompletableFuture.supplyAsync(
                () -> SingleRun.of(program, contender, ((Worker) Thread.currentThread()).guest, python), workers);
        python.watchdog()
                .whenDefied(() -> run.completeExceptionally(
                        BadInput.at(program.origin(), 0, "stopped: it " + Limits.PLAIN.cpuExceeded())));
        return await(run);
    }

    /** What a pass makes of a case. Throws as {@link #run} does. */
    public Script rewrite(Case program, Contender contender) {
        return call(
                guest -> SingleRun.rewritten(program, contender, guest, python).tree());
    }

    /** A user's case, completed for running as {@code setup} says. Nothing is guessed unless it, or the case, asks. */
    public Case complete(Case program, Setup setup) {
        Settings settings = Settings.seeded(Quantities.DEFAULT_SEED).withSetup(setup.over(Setup.LITERAL));
        return call(guest -> Adoption.of(program, settings, guest, guest).program());
    }

    /** Does some work on a worker, with its guest, and waits for it. */
    public <T> T call(Function<Guest, T> work) {
        return await(submit(work));
    }

    int jobs() {
        return jobs;
    }

    /** The current worker's child JVM. */
    static ChildJvm child() {
        return ((Worker) Thread.currentThread()).child;
    }

    synchronized boolean isBundled(Case program) {
        if (bundled.isEmpty()) {
            Corpus.cases().forEach(known -> bundled.add(known.source()));
        }
        return bundled.contains(program.source());
    }

    GraalPy python() {
        return python;
    }

    <T> Future<T> submit(Function<Guest, T> work) {
        return workers.submit(() -> work.apply(((Worker) Thread.currentThread()).guest));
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
        results.forEach(Lab::await);
    }

    void warmUp() {
        if (!warm) {
            onEach(WarmUp::of);
            warm = true;
        }
    }

    static <T> T await(Future<T> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    @Override
    public void close() {
        workers.shutdownNow();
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

        Worker(Runnable work, Guest guest) {
            super(null, work, "plmcheck-worker", Guest.STACK_BYTES);
            this.guest = guest;
            setDaemon(true);
        }
    }
}
