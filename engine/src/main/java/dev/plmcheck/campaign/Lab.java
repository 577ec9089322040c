package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Corpus;
import dev.plmcheck.corpus.Setup;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Run;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Worker threads, each with a warm guest, for any number of campaigns one after another. */
public final class Lab implements AutoCloseable {

    private final int jobs;
    private final GraalPy python = new GraalPy();
    private final Set<String> bundled = new HashSet<>();
    private final Workers workers;
    private boolean warm;

    public Lab(int jobs) {
        this.jobs = jobs;
        workers = new Workers(jobs, python);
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
        return running(program, guest -> SingleRun.of(program, contender, guest, python));
    }

    /** What a pass makes of a case. Throws as {@link #run} does. */
    public Script rewrite(Case program, Contender contender) {
        return call(
                guest -> SingleRun.rewritten(program, contender, guest, python).tree());
    }

    /** A user's case, completed for running as {@code setup} says. Nothing is guessed unless it, or the case, asks. */
    public Case complete(Case program, Setup setup) {
        Settings settings = Settings.seeded(Quantities.DEFAULT_SEED).withSetup(setup.over(Setup.LITERAL));
        return running(
                program, guest -> Adoption.of(program, settings, guest, guest).program());
    }

    /** Does some work on a worker, with its guest, and waits for it. */
    public <T> T call(Function<Guest, T> work) {
        return Workers.await(workers.submit(work));
    }

    int jobs() {
        return jobs;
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

    Workers workers() {
        return workers;
    }

    void warmUp() {
        if (!warm) {
            workers.onEach(WarmUp::of);
            warm = true;
        }
    }

    private <T> T running(Case program, Function<Guest, T> work) {
        try {
            return call(work);
        } catch (Workers.Stuck e) {
            throw BadInput.at(program.origin(), 0, "stopped: it " + Limits.PLAIN.cpuExceeded());
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
