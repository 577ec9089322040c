package dev.plmcheck.certify;

import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Method;
import dev.plmcheck.oracle.claims.Outcome;
import dev.plmcheck.oracle.claims.Refutation;
import dev.plmcheck.oracle.claims.Trial;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Request;
import java.util.Collections;
import java.util.List;

/** The trials of stable and snapshot: the claims about equal requests. */
record RepeatTrials(Stage stage, Search search) {
    /** Enough to use up a small quota. Each is made twice. */
    private static final int MAX_REPEATS = 130;

    private static final long REPEAT_NANOS = 150_000_000;

    /** One request, many times over. */
    void hammer(Candidate tool) {
        Scene scene = stage.scenes.stream()
                .filter(each -> !stage.accepted(tool, each).isEmpty())
                .findFirst()
                .orElse(stage.scene(0));
        for (Request call : stage.accepted(tool, scene).stream().limit(1).toList()) {
            // A short run first, which also tells how long a call takes once it is warm.
            for (int most : List.of(12, MAX_REPEATS)) {
                long times = Math.min(
                        most,
                        Math.max(
                                3,
                                2
                                        * REPEAT_NANOS
                                        / (stage.bench.usage(tool.name()).nanos() + 1)));
                search.once(
                        tool,
                        Claim.STABLE,
                        Bench.Start.USED,
                        scene.trial(Method.REPEAT, Collections.nCopies((int) times, call)));
            }
        }
    }

    /** A writer's other calls would be writes, so it gets one request at a time. */
    void stable(Candidate tool) {
        search.run(tool, Claim.STABLE, tool.isReader() ? 1 : 0.5, Bench.Start.USED, i -> {
            Scene scene = stage.scene(i);
            List<Request> calls = calls(tool, scene);
            List<Request> reads = stage.shuffled(stage.tools(other -> other.isReader() && other != tool)).stream()
                    .limit(i % 2 == 0 ? 4 : 1)
                    .flatMap(other -> stage.draw(other, scene, 2).stream())
                    .toList();
            return scene.trial(Method.REPEAT, calls).withLater(reads);
        });
    }

    /** False if something moved for which no tool could be blamed. */
    boolean overTime() {
        List<Candidate> readers =
                stage.tools(tool -> tool.isReader() && stage.answers(tool) && !tool.isRefuted(Claim.STABLE));
        Scene scene = stage.scene(1);
        List<Request> calls = stage.drawForEach(readers, scene, 12);
        Trial trial = scene.trial(Method.REPEAT, calls)
                .withPause(stage.config.effort().settle().toMillis());
        Outcome outcome = calls.isEmpty()
                ? Outcome.Passed.REJECTED
                : Method.REPEAT.on(stage.bench).glance(trial, Bench.Start.USED);
        if (outcome instanceof Refutation suspect) {
            // The pause is long, so go straight to the one request that moved.
            Request moved = calls.stream()
                    .filter(call -> suspect.differences().get(0).label().startsWith(call.toString()))
                    .findFirst()
                    .orElseThrow();
            Candidate tool = readers.stream()
                    .filter(each -> each.name().equals(moved.tool()))
                    .findFirst()
                    .orElseThrow();
            Trial alone = trial.withCalls(List.of(moved));
            if (!search.settle(tool, Claim.STABLE, Method.REPEAT.on(stage.bench).confirm(alone.withSetup(List.of())))) {
                search.once(tool, Claim.STABLE, Bench.Start.FRESH, alone);
            }
            return tool.isRefuted(Claim.STABLE) && overTime();
        }
        return true;
    }

    /** Asks before a scene's writes and after them, or else around writes that aim at the same things. */
    void snapshot(Candidate tool) {
        search.run(tool, Claim.SNAPSHOT, tool.isReader() ? 2 : 0.5, Bench.Start.USED, i -> {
            Scene scene = stage.scene(i / 2 + 1);
            List<Request> calls = calls(tool, scene);
            Trial trial = i % 2 == 0
                    ? scene.beforeSetup()
                            .trial(Method.REPEAT, calls)
                            .withLater(scene.setup()
                                    .subList(0, Math.max(0, scene.setup().size() - i / 2 % 3)))
                    : scene.trial(Method.REPEAT, calls).withLater(stage.writesNear(calls, scene, 1 + i / 2 % 4));
            return trial.later().isEmpty() ? trial.withCalls(List.of()) : trial;
        });
    }

    private List<Request> calls(Candidate tool, Scene scene) {
        return stage.draw(tool, scene, tool.isReader() ? stage.batch(tool, 12) : 1);
    }
}
