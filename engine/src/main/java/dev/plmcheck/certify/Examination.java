package dev.plmcheck.certify;

import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Breakdown;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One certification, phase by phase. A tool that breaks down drops out, and the others go on. */
final class Examination {
    private static final int SCENES = 4;
    private static final int MAX_BREAKDOWNS_IN_A_ROW = 3;

    private final Stage stage;
    private final Source source;
    private final Consumer<String> progress;
    private final Survey survey;
    private final Set<String> errors = new LinkedHashSet<>();
    private int breakdownsInARow;
    private boolean hasState;

    Examination(Stage stage, Source source, Consumer<String> progress) {
        this.stage = stage;
        this.source = source;
        this.progress = progress;
        this.survey = new Survey(stage, source);
    }

    Certificate run(long seed) {
        examine(new Search(stage, progress));
        List<Certificate.Entry> entries =
                stage.candidates.stream().map(this::entry).collect(Collectors.toCollection(ArrayList::new));
        Optional<Certificate.Proof> proof = Optional.empty();
        if (errors.isEmpty()
                && entries.stream().allMatch(entry -> entry.broken().isEmpty())) {
            try {
                proof = new EndToEnd(stage, source, survey.reset(), progress).prove(entries);
            } catch (Breakdown e) {
                errors.add(e.toString());
            }
        }
        errors.addAll(source.complaints());
        return new Certificate(
                source.identity(),
                stage.config.file().map(JsonField::file),
                seed,
                entries,
                stage.bench.restores(),
                proof,
                probes(),
                notes(),
                List.copyOf(errors));
    }

    private void examine(Search search) {
        ChangeTrials changes = new ChangeTrials(stage, search);
        RepeatTrials repeats = new RepeatTrials(stage, search);
        OverlapTrials overlaps = new OverlapTrials(stage, search);
        Predicate<Candidate> answering = stage::answers;
        Predicate<Candidate> reading = answering.and(Candidate::isReader);
        long settleMs = stage.config.effort().settle().toMillis();

        progress.accept("meeting the tools");
        step(() -> hasState = stage.bench.start(Bench.Start.FRESH).hasState());
        // Before anything else uses up a quota that may never come back.
        each(Candidate::isReader, tool -> {
            survey.meet(tool);
            repeats.hammer(tool);
        });
        step(survey::addScene);
        each(answering.and(tool -> !tool.isWriter()), survey::learnNoise);
        each(reading, survey::spotTrafficWatcher);
        step(survey::measureReset);
        IntStream.range(1, SCENES).forEach(i -> step(survey::addScene));

        progress.accept("trying what they promise");
        each(tool -> !tool.isReader(), thoroughly(changes::screen));
        each(Candidate::isReader, thoroughly(changes::screen));
        stage.tools(tool -> true).forEach(Candidate::screened);
        step(survey::measureReset);
        each(reading.and(tool -> tool.score(Claim.STABLE).held == 0), thoroughly(repeats::hammer));
        search.hastily(() -> each(reading, thoroughly(changes::cancelled)));
        forReaders(() -> changes.late(settleMs / 3));
        each(reading.and(promising(Claim.READ_ONLY)), thoroughly(changes::everyValue));
        search.hastily(() -> {
            forReaders(changes::traces);
            each(promising(Claim.IDEMPOTENT).and(Candidate::isWriter), changes::idempotent);
            each(promising(Claim.STABLE), repeats::stable);
            each(promising(Claim.SNAPSHOT), repeats::snapshot);
            each(promising(Claim.OVERLAP_SAFE), overlaps::alone);
            each(promising(Claim.OVERLAP_SAFE), overlaps::withOthers);
        });
        AtomicBoolean steady = new AtomicBoolean();
        forReaders(() -> steady.set(repeats.overTime()));

        progress.accept("trying every claim on every tool");
        each(tool -> !tool.isRefuted(Claim.READ_ONLY), thoroughly(changes::readOnly));
        forReaders(changes::traces);
        forReaders(() -> changes.late(settleMs));
        each(answering.and(Candidate::isWriter), changes::idempotent);
        each(answering, repeats::stable);
        each(answering.and(tool -> !tool.isRefuted(Claim.STABLE)), repeats::snapshot);
        each(answering, overlaps::alone);
        each(answering, overlaps::withOthers);
        if (!steady.get()) {
            forReaders(repeats::overTime);
        }
    }

    private Predicate<Candidate> promising(Claim claim) {
        return tool -> stage.answers(tool) && tool.promised().contains(claim);
    }

    private void each(Predicate<Candidate> which, Consumer<Candidate> work) {
        for (Candidate tool : stage.candidates) {
            step(() -> stage.tools(which).stream().filter(tool::equals).forEach(work));
        }
    }

    /** The work, with restarts for a tool that promises only to read. */
    private Consumer<Candidate> thoroughly(Consumer<Candidate> work) {
        return tool -> {
            stage.bench.beThorough(tool.promised().contains(Claim.READ_ONLY));
            work.accept(tool);
        };
    }

    private void forReaders(Runnable work) {
        step(() -> {
            stage.bench.beThorough(true);
            work.run();
        });
    }

    /** The step is tried again without the tool that broke down. */
    private void step(Runnable work) {
        while (!stage.tools(tool -> true).isEmpty()) {
            int calls = calls();
            stage.bench.beThorough(false);
            try {
                work.run();
                breakdownsInARow = calls() > calls ? 0 : breakdownsInARow;
                return;
            } catch (Breakdown e) {
                errors.add(CertificateText.clipLines(e.toString()));
                stage.bench.discard();
                List<Candidate> culprits = stage.tools(tool -> e.tool().equals(Optional.of(tool.name())));
                boolean hopeless = culprits.isEmpty() || ++breakdownsInARow == MAX_BREAKDOWNS_IN_A_ROW;
                (hopeless ? stage.tools(tool -> true) : culprits).forEach(tool -> tool.brokeDown(e.toString()));
            }
        }
    }

    private int calls() {
        return stage.candidates.stream()
                .mapToInt(tool -> stage.bench.usage(tool.name()).calls())
                .sum();
    }

    private Certificate.Entry entry(Candidate tool) {
        boolean allListed =
                stage.tools(each -> true).size() == source.listings().size();
        Verdicts judge = new Verdicts(stage, tool, hasState, allListed);
        Map<Claim, Verdict> verdicts = new EnumMap<>(Claim.class);
        Stream.of(Claim.values()).forEach(claim -> verdicts.put(claim, judge.on(claim)));
        Effect earned = Stream.of(Effect.values())
                .filter(effect -> tool.breakdown().isEmpty()
                        && Claim.behind(effect).stream().allMatch(claim -> verdicts.get(claim) instanceof Verdict.Held))
                .findFirst()
                .orElse(Effect.WRITE);
        return new Certificate.Entry(
                tool.name(),
                tool.listing().hash(),
                tool.isListed(),
                stage.bench.usage(tool.name()).calls(),
                earned,
                tool.declared(),
                tool.promised(),
                tool.required(),
                verdicts);
    }

    private List<String> probes() {
        List<String> probes = new ArrayList<>();
        if (hasState) {
            probes.add(stage.config.server().isEmpty() ? "the fixture's state" : "the folder and command probes");
        }
        stage.tools(tool -> tool.isReader() && stage.answers(tool)).forEach(tool -> probes.add(tool.name()));
        return probes;
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (survey.reset() == Bench.Reset.NONE
                && !stage.tools(Candidate::isWriter).isEmpty()) {
            notes.add(
                    "Nothing resets these tools, so what the trials wrote is still there, and each run used new names."
                            + " Keep the state under ${scratch}, or give a \"reset\" command.");
        }
        for (Candidate tool : stage.tools(stage::answers)) {
            Set<String> lacking = stage.calls.lacking(tool.name());
            if (!lacking.isEmpty()) {
                notes.add(tool.name() + " was given no made-up " + String.join(" or ", lacking)
                        + "; add \"values\" to try more.");
            }
        }
        return notes;
    }
}
