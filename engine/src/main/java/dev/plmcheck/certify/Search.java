package dev.plmcheck.certify;

import dev.plmcheck.generators.calls.CallReducer;
import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Judge;
import dev.plmcheck.oracle.claims.Method;
import dev.plmcheck.oracle.claims.Outcome;
import dev.plmcheck.oracle.claims.Refutation;
import dev.plmcheck.oracle.claims.Trial;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Request;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs trials of a claim until one refutes it or the effort is spent; and makes a refutation small and sure. */
final class Search {
    private static final int MIN_TRIALS = 6;
    private static final int MAX_FALSE_LEADS = 4;
    private static final int ENOUGH = 3;
    static final Duration SLOW_RESET = Duration.ofMillis(150);
    private static final Duration MIN_REDUCTION = Duration.ofMillis(1500);
    private static final Duration MAX_REDUCTION = Duration.ofSeconds(15);

    private final Stage stage;
    private final Consumer<String> progress;
    private final long began = System.nanoTime();
    private boolean hasty;

    Search(Stage stage, Consumer<String> progress) {
        this.stage = stage;
        this.progress = progress;
    }

    /**
     * @param share of the effort for one claim. It is spent up to three times over while few trials count.
     * @param trials the trial with each number; one with no calls is skipped
     */
    void run(Candidate tool, Claim claim, double share, Bench.Start start, IntFunction<Trial> trials) {
        Candidate.Score score = tool.score(claim);
        BooleanSupplier done = () -> score.isSettled() || score.falseLeads >= MAX_FALSE_LEADS;
        AtomicInteger number = new AtomicInteger();
        for (int round = 0; round < (hasty ? 1 : 3) && (round == 0 || score.held < ENOUGH * share); round++) {
            repeat(share, start, done, i -> once(tool, claim, start, trials.apply(number.getAndIncrement())));
        }
    }

    /** Does the work with only the fewest trials in each search, so that a plain lie is found early. */
    void hastily(Runnable work) {
        hasty = true;
        try {
            work.run();
        } finally {
            hasty = false;
        }
    }

    /** Gives the body each trial's number. */
    void repeat(double share, Bench.Start start, BooleanSupplier done, IntConsumer body) {
        Effort effort = stage.config.effort();
        long deadline = System.nanoTime()
                + (hasty ? 0 : (long) (share * effort.perClaim().toNanos()));
        for (int i = 0; i < share * effort.trials() && !done.getAsBoolean(); i++) {
            boolean costly =
                    start != Bench.Start.USED && stage.bench.resetTime().compareTo(SLOW_RESET) > 0;
            if (i >= share * MIN_TRIALS / (costly ? 2 : 1) && System.nanoTime() > deadline) {
                return;
            }
            body.accept(i);
        }
    }

    void once(Candidate tool, Claim claim, Bench.Start start, Trial trial) {
        if (trial.calls().isEmpty() || tool.score(claim).isSettled()) {
            return;
        }
        List<Request> history = stage.bench.history();
        Judge judge = trial.method().on(stage.bench);
        // A control would double a long wait, and confirming has one anyway.
        Outcome outcome = trial.pauseMs() > 0 ? judge.hint(trial) : judge.glance(trial, start);
        if (outcome instanceof Refutation suspect) {
            if (tool.score(claim).wants(suspect)) {
                pursue(tool, claim, suspect, history);
            }
        } else if (outcome == Outcome.Passed.HELD) {
            tool.score(claim).held++;
        } else if (outcome == Outcome.Passed.BLIND) {
            tool.score(claim).blind++;
        }
    }

    /**
     * Puts many tools through one trial, to share a long pause or a restart. If nothing shows, each has passed a trial
     * of read-only; if something does, it is for the caller to find whose doing it is.
     */
    boolean passTogether(List<Candidate> tools, Trial trial) {
        if (!trial.calls().isEmpty() && trial.method().on(stage.bench).hint(trial) instanceof Refutation) {
            return false;
        }
        tools.stream()
                .filter(tool -> toolsOf(trial.calls()).contains(tool.name()))
                .forEach(tool -> tool.score(Claim.READ_ONLY).held++);
        return true;
    }

    private void pursue(Candidate tool, Claim claim, Refutation suspect, List<Request> history) {
        Trial trial = suspect.trial();
        Judge judge = trial.method().on(stage.bench);
        int noise = stage.bench.noiseCount();
        // That a writer writes is no news, and not worth many restarts.
        int resets = tool.promised().contains(claim) || claim == Claim.OVERLAP_SAFE ? 30 : 5;
        // Each try at a call that doesn't stop takes a second, and there is only the one call.
        Trial small =
                trial.method() == Method.STOP ? trial.withSetup(List.of()) : reduce(judge, trial, suspect, resets);
        if (claim == Claim.STABLE && blamesAnotherReader(tool, small)) {
            return;
        }
        Optional<Refutation> sure = judge.confirm(small);
        if (sure.isEmpty() && !small.equals(trial)) {
            sure = judge.confirm(trial);
        }
        long historyNanos = history.stream()
                .mapToLong(call -> stage.bench.usage(call.tool()).nanos())
                .sum();
        if (sure.isEmpty()
                && stage.bench.restores()
                && historyNanos > 0
                && historyNanos < MIN_REDUCTION.toNanos() / 4
                && trial.method() != Method.OVERLAP
                && trial.pauseMs() == 0) {
            // It may take all that went before, as a tool that lies from its hundredth call does.
            Trial whole = trial.withSetup(
                    Stream.concat(history.stream(), trial.setup().stream()).toList());
            sure = judge.confirm(whole)
                    .map(found ->
                            judge.confirm(reduce(judge, whole, found, resets)).orElse(found));
        }
        if (!settle(tool, claim, sure.or(() -> Optional.of(suspect).filter(Search::ranOut)))) {
            // A probe that turned out to be a clock explains it, and so may a setup whose writes land late.
            boolean explained = stage.bench.noiseCount() > noise
                    || (stage.bench.restores() && !small.setup().isEmpty());
            tool.score(claim).doubts += explained ? 0 : 1;
            tool.score(claim).falseLeads++;
        }
    }

    /** If one other tool's reads are what changes the answer, it is that tool which has been found to write. */
    private boolean blamesAnotherReader(Candidate tool, Trial unstable) {
        List<Candidate> others = stage.tools(other -> toolsOf(unstable.later()).equals(Set.of(other.name())));
        Trial change = Trial.of(Method.CHANGE, unstable.setup(), unstable.answers(), unstable.later())
                .withProbes(unstable.calls());
        return !others.isEmpty()
                && !stage.trafficWatchers.contains(tool.name())
                && settle(
                        others.get(0),
                        Claim.READ_ONLY,
                        Method.CHANGE.on(stage.bench).confirm(change));
    }

    /** Files a confirmed refutation, if there is one. */
    boolean settle(Candidate tool, Claim claim, Optional<Refutation> confirmed) {
        confirmed.filter(tool.score(claim)::wants).ifPresent(evidence -> {
            if (tool.promised().contains(claim) && !tool.isRefuted(claim)) {
                progress.accept(tool.name() + " is not " + claim);
            }
            Duration after = tool.score(claim)
                    .refuted
                    .map(Verdict.Refuted::after)
                    .orElse(Duration.ofNanos(System.nanoTime() - began));
            tool.score(claim).refuted = Optional.of(new Verdict.Refuted(evidence, after));
            Trial shown = evidence.trial();
            if (shown.method() == Method.CHANGE) {
                stage.sighted.add(
                        shown.probes().isEmpty() ? "" : shown.probes().get(0).tool());
            }
        });
        return confirmed.isPresent();
    }

    /** A quota that nothing resets runs out only once; but an answer and then an error, with no write near, is proof. */
    private static boolean ranOut(Refutation suspect) {
        Trial trial = suspect.trial();
        return trial.method() == Method.REPEAT
                && trial.setup().isEmpty()
                && trial.later().isEmpty()
                && suspect.differences().stream()
                        .anyMatch(seen -> seen.actual().startsWith("ToolError(")
                                && !seen.expected().startsWith("ToolError("));
    }

    private Trial reduce(Judge judge, Trial trial, Refutation suspect, int resets) {
        long wanted = Math.max(
                MIN_REDUCTION.toNanos(), resets * stage.bench.resetTime().toNanos());
        long deadline = System.nanoTime() + Math.min(wanted, MAX_REDUCTION.toNanos());
        boolean overlap = trial.method() == Method.OVERLAP;
        // The blame must stay with the same tools, and a lost update must not dwindle into an odd answer.
        Predicate<Trial> shows = smaller -> toolsOf(smaller.calls()).equals(toolsOf(trial.calls()))
                && (!overlap || smaller.calls().size() > 1)
                && judge.hint(smaller) instanceof Refutation again
                && (!overlap || again.summary().equals(suspect.summary()));
        Trial prompt = trial.pauseMs() > 0 && shows.test(trial.withPause(0)) ? trial.withPause(0) : trial;
        Trial uncancelled = prompt.withCancel(Trial.Cancel.NEVER);
        Trial base = !uncancelled.equals(prompt) && shows.test(uncancelled) ? uncancelled : prompt;
        return base.withParts(CallReducer.reduce(
                base.parts(),
                stage.calls::simpler,
                parts -> shows.test(base.withParts(parts)),
                () -> System.nanoTime() > deadline));
    }

    private static Set<String> toolsOf(List<Request> calls) {
        return calls.stream().map(Request::tool).collect(Collectors.toSet());
    }
}
