package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.generators.Generated;
import dev.plmcheck.generators.Programs;
import dev.plmcheck.generators.Trial;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.guest.Runner;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.tool.Toolbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Checks one pass, on cases and on generated programs. Each search gives its own report, and reports add up. */
public final class Campaign implements AutoCloseable {
    private final Lab lab;
    private final Contender contender;
    private final Settings settings;
    private final Listener listener;
    private final Map<Guest, Checker> checkers = new ConcurrentHashMap<>();
    private volatile boolean isolated;

    /** Ends work that is not safe in this JVM after all. */
    private static final class Unsafe extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Campaign(Lab lab, Contender contender, Settings settings, Listener listener) {
        this.lab = lab;
        this.contender = contender;
        this.settings = settings;
        this.listener = listener;
        try {
            lab.workers().onEach(this::checker);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Checks one case, whatever the shard. */
    public Report check(Case program) {
        Search search = new Search(this, Budget.ANY_TIME);
        search.sweep(settings.shard(), settings.shard() + 1L, index -> entry(index, program), Optional.empty());
        return search.report();
    }

    /** Checks this shard's share of the cases. One that is at fault itself is among the report's problems. */
    public Report check(List<Case> cases) {
        Search search = new Search(this, Budget.ANY_TIME);
        search.sweep(0, cases.size(), index -> entry(index, cases.get((int) index)), Optional.empty());
        return search.report();
    }

    /** Checks generated programs, some of them mutations of those {@code cases} that use the standard tools. */
    public Report generate(Budget budget, List<Case> cases) {
        Programs programs = lab.call(guest -> programs(cases, guest));
        if (!budget.time().equals(Budget.ANY_TIME)) {
            lab.warmUp();
        }
        boolean trustsMutants = cases.stream().allMatch(lab::isBundled);
        Search search = new Search(this, budget.time());
        for (long from = 0; from < budget.programs() && !search.isOver(); ) {
            Programs stage = programs;
            long to = Math.min(budget.programs(), stage.learnsAt());
            List<Trial> trials = new ArrayList<>();
            BiConsumer<Entry, Attempt> student = (entry, attempt) ->
                    trials.add(new Trial(entry.index(), attempt.tree(), attempt.rewritten(), attempt.changed()));
            boolean learns = to < budget.programs();
            search.sweep(
                    from,
                    to,
                    index -> generated(index, stage.get(index), trustsMutants),
                    learns ? Optional.of(student) : Optional.empty());
            programs = learns && !search.isOver() ? stage.learn(trials) : stage;
            from = to;
        }
        return search.report();
    }

    private Entry entry(long index, Case program) {
        return new Entry(index, program, Set.of(), false, lab.isBundled(program), settings.seed());
    }

    private Entry generated(long index, Generated generated, boolean trustsMutants) {
        Case program = Case.of(
                        "program " + index + " of seed " + settings.seed(), terms().observable(generated.source()))
                .withInputs(generated.inputs());
        return new Entry(
                index, program, generated.features(), true, trustsMutants || !generated.isMutant(), settings.seed());
    }

    private Programs programs(List<Case> cases, Guest guest) {
        Programs programs = Programs.start(settings.seed(), contender.source(), List.of());
        programs = terms().avoided().isEmpty() ? programs : programs.without(terms().avoided());
        for (Case program : cases) {
            try {
                if (program.toolbox().equals(Toolbox.STANDARD)) {
                    programs = programs.mutating(guest.parse(program.source()), program.inputs());
                }
            } catch (InvalidSyntax e) {
                // Checking the case reports it.
            }
        }
        return programs;
    }

    /** Work that costs a worker or fills the heap is done again, in a child JVM, as is all work after it. */
    <T> CompletableFuture<T> submit(Function<Checker, T> work) {
        Function<Guest, T> job = guest -> work.apply(checker(guest));
        return lab.workers().submit(job).exceptionallyCompose(failure -> {
            if (!(failure instanceof Workers.Stuck || failure.getCause() instanceof Unsafe)) {
                return CompletableFuture.failedFuture(failure);
            }
            isolated = true;
            return lab.workers().submit(job);
        });
    }

    private Checker checker(Guest guest) {
        Checker checker = checkers.get(guest);
        if (checker == null) {
            checker = new Checker(guest, here(guest), contender.open(lab.python()), settings);
            checkers.put(guest, checker);
            checker.startUp();
        }
        return checker;
    }

    /** Only a child JVM has a heap to itself, so a full one here is no verdict. */
    private Runner here(Guest guest) {
        return (code, world, host, limits) -> {
            Run run = guest.run(code, world, host, limits);
            if (run.outcome().equals(Outcome.OverBudget.HEAP)) {
                throw new Unsafe();
            }
            return run;
        };
    }

    Investigation investigate(Entry entry, Attempt suspect, Duration foundAt, Set<String> knownCauses) {
        return Workers.await(submit(checker ->
                Investigation.of(fitFor(entry, checker), lab.python(), name(), entry, suspect, foundAt, knownCauses)));
    }

    /** A program that a user wrote, or that was made from one, runs where it can be killed. Call this on a worker. */
    Checker fitFor(Entry entry, Checker checker) {
        return entry.trusted() && !isolated ? checker : checker.runningOn(Workers.child());
    }

    String name() {
        return contender.name();
    }

    int jobs() {
        return lab.jobs();
    }

    /** The same for every worker's copy of the pass. */
    Terms terms() {
        return checkers.values().iterator().next().terms();
    }

    Settings settings() {
        return settings;
    }

    Listener listener() {
        return listener;
    }

    @Override
    public void close() {
        checkers.values().forEach(Checker::close);
    }
}
