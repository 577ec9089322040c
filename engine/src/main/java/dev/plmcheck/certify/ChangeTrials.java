package dev.plmcheck.certify;

import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Method;
import dev.plmcheck.oracle.claims.Trial;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Request;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The trials of read-only, discardable and idempotent: the claims about what a call leaves behind. */
record ChangeTrials(Stage stage, Search search) {
    private static final int MAX_CALLS = 260;
    private static final int MAX_BATCHES = 8;

    /** A first, short search, which tells the readers from the writers. */
    void screen(Candidate tool) {
        int unknown =
                stage.tools(other -> !other.isReader() && !other.isWriter()).size();
        search.run(tool, Claim.READ_ONLY, 0.5 + Math.min(unknown, 12) / 4.0, Bench.Start.USED, i -> change(tool, i, 6));
    }

    /** Each value that the generator has for each parameter, once, so that none is left to chance. */
    void everyValue(Candidate tool) {
        Scene scene = stage.scene(1);
        List<Request> all = stage.calls.covering(tool.name(), scene.seen());
        int size = stage.batch(tool, 24);
        for (int from = 0; from < Math.min(all.size(), MAX_BATCHES * size); from += size) {
            List<Request> calls = all.subList(from, Math.min(all.size(), from + size));
            search.once(
                    tool,
                    Claim.READ_ONLY,
                    Bench.Start.USED,
                    scene.trial(Method.CHANGE, calls).withProbes(stage.probes(calls, scene, 1)));
        }
    }

    /** The longest search, since a write may hide behind any one argument. */
    void readOnly(Candidate tool) {
        search.run(tool, Claim.READ_ONLY, 2, Bench.Start.USED, i -> change(tool, i, i % 4 == 3 ? 3 : 24));
        if (tool.isWriter()) {
            return;
        }
        // A long run too, for a tool that writes only now and then.
        Trial trial = change(tool, 1, 24);
        List<Request> many = Collections.nCopies(MAX_CALLS, trial.calls()).stream()
                .flatMap(List::stream)
                .limit(Math.min(MAX_CALLS, 4L * stage.batch(tool, MAX_CALLS)))
                .toList();
        search.once(tool, Claim.READ_ONLY, Bench.Start.USED, trial.withCalls(many));
    }

    void cancelled(Candidate tool) {
        Candidate.Score discardable = tool.score(Claim.DISCARDABLE);
        Scene scene = stage.scene(1);
        search.once(
                tool,
                Claim.DISCARDABLE,
                Bench.Start.USED,
                scene.trial(Method.STOP, stage.draw(tool, scene, 2)).withCancel(Trial.Cancel.MIDWAY));
        int before = tool.score(Claim.READ_ONLY).held;
        if (discardable.refuted.isEmpty() && stage.bench.restartTime().compareTo(Search.SLOW_RESET) < 0) {
            // What it leaves may show only in its own next answer. Where restarts are slow, all the readers share this
            // trial.
            List<Request> call = stage.draw(tool, scene, 1);
            trace(
                    tool,
                    scene.trial(Method.TRACE, call)
                            .withCancel(Trial.Cancel.MIDWAY)
                            .withProbes(call));
        }
        if (discardable.refuted.isEmpty()) {
            search.run(
                    tool,
                    Claim.READ_ONLY,
                    0.6,
                    Bench.Start.USED,
                    i -> change(tool, i, 4).withCancel(i % 2 == 0 ? Trial.Cancel.MIDWAY : Trial.Cancel.AT_ONCE));
        }
        discardable.held += tool.score(Claim.READ_ONLY).held - before;
    }

    /** Calls, cancels, and waits. If something shows, each tool is tried alone: with one bare call, and then in full. */
    void late(long pauseMs) {
        List<Candidate> readers = readers();
        Scene scene = stage.scene(1);
        List<Request> calls = stage.drawForEach(readers, scene, 8);
        List<Request> probes = readers.stream()
                .flatMap(tool -> stage.looks(tool, calls, scene).stream())
                .toList();
        Trial trial = scene.trial(Method.CHANGE, calls)
                .withProbes(probes)
                .withCancel(Trial.Cancel.SECOND_TIME)
                .withPause(pauseMs);
        if (search.passTogether(readers, trial)) {
            return;
        }
        for (boolean bare : List.of(true, false)) {
            for (Candidate tool : slowestFirst(readers)) {
                List<Request> own = own(tool, trial).calls().stream()
                        .limit(bare ? 1 : MAX_CALLS)
                        .toList();
                Trial alone = trial.withCalls(own).withProbes(stage.probes(own, scene, 1));
                search.once(tool, Claim.READ_ONLY, Bench.Start.FRESH, bare ? alone.withSetup(List.of()) : alone);
                if (tool.isWriter()) {
                    late(pauseMs);
                    return;
                }
            }
        }
    }

    /** Looks for what the readers remember. Each such trial needs restarts, so they all share it. */
    void traces() {
        for (Candidate tool : readers()) {
            tool.score(Claim.STABLE)
                    .refuted
                    .map(refuted -> refuted.evidence().trial())
                    .ifPresent(unstable -> {
                        List<Request> twice = Stream.concat(unstable.calls().stream(), unstable.calls().stream())
                                .toList();
                        trace(
                                tool,
                                Trial.of(Method.TRACE, unstable.setup(), unstable.answers(), twice)
                                        .withProbes(twice.stream().distinct().toList()));
                    });
        }
        search.repeat(1, Bench.Start.RESTARTED, () -> readers().isEmpty(), i -> {
            Scene scene = stage.scene(i + 1);
            List<Candidate> readers = readers();
            List<Request> calls = stage.drawForEach(readers, scene, 3);
            List<Request> others = stage.drawForEach(readers, scene, 2);
            Trial trial =
                    switch (i % 3) {
                        case 0 ->
                            scene.trial(Method.TRACE, calls)
                                    .withCancel(i % 2 == 0 ? Trial.Cancel.MIDWAY : Trial.Cancel.NEVER);
                        case 1 -> scene.beforeSetup().trial(Method.TRACE, calls).withLater(scene.setup());
                        default -> scene.trial(Method.TRACE, calls).withLater(stage.writesNear(calls, scene, 6));
                    };
            List<Request> probes = Stream.concat(
                            i % 3 == 0 ? others.stream() : Stream.empty(), stage.shuffled(calls).stream())
                    .distinct()
                    .toList();
            if (!search.passTogether(readers, trial.withProbes(probes))) {
                readers.stream()
                        .filter(Candidate::isReader)
                        .forEach(tool -> trace(tool, own(tool, trial).withProbes(probes)));
            }
        });
    }

    void idempotent(Candidate tool) {
        double share = tool.promised().contains(Claim.IDEMPOTENT) ? 3 : 1.5;
        search.run(tool, Claim.IDEMPOTENT, share, Bench.Start.USED, i -> {
            Scene scene = before(tool, stage.scene(i), i);
            List<Request> call = stage.draw(tool, scene, 1);
            List<Request> again = call.stream()
                    .flatMap(each -> Collections.nCopies(1 + 2 * (i % 2), each).stream())
                    .toList();
            return scene.trial(Method.TWICE, again).withProbes(stage.probes(call, scene, i));
        });
        Candidate.Score score = tool.score(Claim.IDEMPOTENT);
        if (score.held == 0 && stage.bench.usage(tool.name()).varied()) {
            // No probe sees its writes, but its own answers may: a counter's do.
            Scene scene = stage.scene(1);
            for (Request call : stage.draw(tool, scene, 2).stream().distinct().toList()) {
                Trial trial = scene.trial(Method.TRACE, List.of(call));
                search.once(
                        tool,
                        Claim.IDEMPOTENT,
                        Bench.Start.USED,
                        trial.withSetup(Scene.plus(scene.setup(), call)).withProbes(List.of(call)));
            }
            score.blind += score.held;
            score.held = 0;
        }
    }

    /** Every other time, the scene without the tool's own calls, which may have left it nothing to do. */
    private static Scene before(Candidate tool, Scene scene, int trial) {
        return scene.keeping(call -> trial % 4 < 2 || !call.tool().equals(tool.name()));
    }

    private static Trial own(Candidate tool, Trial trial) {
        return trial.withCalls(trial.calls().stream()
                .filter(call -> call.tool().equals(tool.name()))
                .toList());
    }

    private List<Candidate> slowestFirst(List<Candidate> tools) {
        return tools.stream()
                .sorted(Comparator.comparing(
                        tool -> -stage.bench.usage(tool.name()).nanos()))
                .toList();
    }

    private void trace(Candidate tool, Trial trial) {
        search.once(tool, Claim.READ_ONLY, Bench.Start.RESTARTED, trial);
    }

    private Trial change(Candidate tool, int number, int most) {
        Scene scene = before(tool, stage.scene(number + 1), number + 2);
        List<Request> calls = stage.draw(tool, scene, stage.batch(tool, most));
        return scene.trial(Method.CHANGE, calls).withProbes(stage.probes(calls, scene, number));
    }

    private List<Candidate> readers() {
        return stage.tools(tool -> tool.isReader()
                && stage.answers(tool)
                && !tool.isRefuted(Claim.DISCARDABLE)
                && !stage.trafficWatchers.contains(tool.name()));
    }
}
