package dev.plmcheck.campaign;

import dev.plmcheck.oracle.Examination;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.text.BadInput;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Checks numbered programs on every worker, and takes the results in order, so that the number of jobs changes nothing. */
final class Search {
    private static final int QUEUED_PER_JOB = 8;

    /** Enough for nearly any run, and soon over for an endless one. After one false lead, there is full patience. */
    private static final Duration FIRST_PATIENCE = Duration.ofSeconds(2);

    /** Once so many of a facet's divergences in a row have had known causes, only one in so many is reduced. */
    private static final int REPEATS = 8;

    private final Campaign campaign;
    private final Duration timeLimit;
    private final Scorecard scorecard = new Scorecard();
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private final Map<Facet, Integer> repeats = new EnumMap<>(Facet.class);

    /** Workers leave alone any program past this one, which is to be investigated first. */
    private final AtomicLong ceiling = new AtomicLong(Long.MAX_VALUE);

    private volatile Duration patience = FIRST_PATIENCE;
    /** When the search began, moved on by the time that investigations take. */
    private final AtomicLong origin = new AtomicLong(System.nanoTime());

    /** {@code attempt} is absent if the program is itself at fault, as {@code problem} then says. */
    private record Result(Entry entry, Optional<Attempt> attempt, String problem, Duration at, Remarks remarks) {
        Result(Entry entry, Optional<Attempt> attempt, String problem, Duration at) {
            this(entry, attempt, problem, at, Remarks.NONE);
        }
    }

    Search(Campaign campaign, Duration timeLimit) {
        this.campaign = campaign;
        this.timeLimit = timeLimit;
        scorecard.remark(new Remarks(campaign.terms().notes(), List.of()));
    }

    boolean isOver() {
        return elapsed().compareTo(timeLimit) >= 0
                || (!findings.isEmpty() && !campaign.settings().keepGoing());
    }

    /**
     * Checks this shard's programs from {@code from} up to {@code to}.
     *
     * @param student if present, is shown what the pass made of every program, other shards' too
     */
    void sweep(long from, long to, LongFunction<Entry> entries, Optional<BiConsumer<Entry, Attempt>> student) {
        Deque<Future<Optional<Result>>> queued = new ArrayDeque<>();
        long next = from;
        while (true) {
            for (; next < to && queued.size() < QUEUED_PER_JOB * campaign.jobs(); next++) {
                if (student.isPresent() || campaign.settings().owns(next)) {
                    queued.add(start(next, entries));
                }
            }
            Result result =
                    queued.isEmpty() ? null : Workers.await(queued.remove()).orElse(null);
            if (result == null || ceiling.get() == result.entry().index()) {
                queued.forEach(Workers::await);
                queued.clear();
                ceiling.set(Long.MAX_VALUE);
                next = result == null ? to : result.entry().index() + 1;
            }
            if (result == null) {
                return;
            }
            result.attempt().ifPresent(attempt -> student.ifPresent(it -> it.accept(result.entry(), attempt)));
            if (campaign.settings().owns(result.entry().index())) {
                take(result);
            }
            if (queued.isEmpty() && isOver()) {
                return;
            }
        }
    }

    Report report() {
        return scorecard.report(campaign.name(), campaign.settings().seed(), elapsed(), findings.values());
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - origin.get());
    }

    /** The ceiling comes down apart from the check, which a worker that has been given up may yet finish. */
    private Future<Optional<Result>> start(long index, LongFunction<Entry> entries) {
        AtomicBoolean begun = new AtomicBoolean(); // A check that has to be done again is done, however late it is.
        Function<Checker, Optional<Result>> work = checker -> begun.getAndSet(true) || isWanted(index)
                ? Optional.of(check(checker, entries.apply(index)))
                : Optional.empty();
        return campaign.submit(work).thenApply(result -> {
            if (campaign.settings().owns(index)
                    && result.flatMap(Result::attempt)
                            .flatMap(Attempt::divergence)
                            .isPresent()) {
                ceiling.accumulateAndGet(index, Math::min);
            }
            return result;
        });
    }

    private boolean isWanted(long index) {
        return index <= ceiling.get() && elapsed().compareTo(timeLimit) < 0;
    }

    private Result check(Checker trusting, Entry entry) {
        Checker checker = campaign.fitFor(entry, trusting);
        try {
            if (!campaign.settings().owns(entry.index())) {
                return new Result(entry, Optional.of(checker.rewrite(entry.program(), patience)), "", elapsed());
            }
            CaseCheck done = entry.generated()
                    ? new CaseCheck(
                            entry,
                            checker.check(entry.program(), entry::worlds, patience, Checker.Doubt.NONE),
                            Remarks.NONE)
                    : CaseCheck.of(entry, checker, campaign.settings());
            return new Result(done.entry(), Optional.of(done.attempt()), "", elapsed(), done.remarks());
        } catch (BadInput e) {
            return new Result(entry, Optional.empty(), String.valueOf(e.getMessage()), elapsed());
        } catch (InvalidSyntax e) {
            return new Result(entry, Optional.empty(), "it is not valid Python: " + e.getMessage(), elapsed());
        }
    }

    private void take(Result result) {
        Entry entry = result.entry();
        scorecard.remark(result.remarks());
        if (result.attempt().isPresent()) {
            Attempt attempt = result.attempt().get();
            scorecard.add(
                    entry,
                    (attempt.divergence().isPresent() ? investigate(entry, attempt, result.at()) : attempt)
                            .examination());
        } else if (entry.generated()) {
            scorecard.add(entry, Optional.of(new Examination.Skipped(result.problem())));
        } else {
            scorecard.problem(result.problem());
        }
        campaign.listener().progressed(scorecard.tally());
    }

    private Attempt investigate(Entry entry, Attempt suspect, Duration foundAt) {
        Facet facet = suspect.divergence().orElseThrow().facet();
        int streak = repeats.merge(facet, 1, Integer::sum);
        if (entry.generated()
                && streak > REPEATS
                && streak % REPEATS != 0
                && findings.values().stream()
                        .anyMatch(known -> known.divergence().facet() == facet)) {
            return suspect;
        }
        long began = System.nanoTime();
        Set<String> known = Set.copyOf(findings.keySet());
        Investigation investigation = campaign.investigate(entry, suspect, foundAt, known);
        origin.addAndGet(System.nanoTime() - began);
        investigation
                .finding()
                .ifPresentOrElse(
                        finding -> {
                            if (findings.merge(finding.cause(), finding, (first, again) -> first.seenAgain(1))
                                            .occurrences()
                                    == 1) {
                                repeats.remove(facet);
                                campaign.listener().found(finding);
                            }
                        },
                        () -> patience = Checker.FULL_PATIENCE);
        return investigation.attempt();
    }
}
