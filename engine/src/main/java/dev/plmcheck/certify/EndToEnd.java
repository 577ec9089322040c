package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseTools;
import dev.plmcheck.generators.calls.Scripts;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Call;
import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Blur;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Toolbox;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs generated programs over the real tools, with the effects that they earned, in sequence and under plm. */
final class EndToEnd {
    private static final int CONFIRMATIONS = 2;
    private static final int MAX_CALLS = 6;

    private final Stage stage;
    private final Source source;
    private final Bench.Reset reset;
    private final Consumer<String> progress;

    /** What two runs must agree on. */
    private record Ending(String result, JsonNode state) {}

    EndToEnd(Stage stage, Source source, Bench.Reset reset, Consumer<String> progress) {
        this.stage = stage;
        this.source = source;
        this.reset = reset;
        this.progress = progress;
    }

    /** Takes their effects from the tools of a divergent program. Empty if no tool may start early. */
    Optional<Certificate.Proof> prove(List<Certificate.Entry> entries) {
        Map<String, Effect> effects = new LinkedHashMap<>();
        entries.stream().filter(Certificate.Entry::called).forEach(entry -> effects.put(entry.name(), entry.trusted()));
        List<Candidate> early = stage.tools(tool -> effects.get(tool.name()) != Effect.WRITE);
        if (early.isEmpty() || stage.config.effort().programs() == 0) {
            return Optional.empty();
        }
        progress.accept("running programs under plm");
        stage.bench.discard();
        Optional<Contender> plm = Optional.of(Contender.named("plm", Optional.empty()));
        int compared = 0;
        int earlyCalls = 0;
        try (Lab lab = new Lab(1)) {
            for (int i = 0; i < stage.config.effort().programs(); i++) {
                List<Request> calls = calls(early, i);
                boolean writes = calls.stream().anyMatch(call -> effects.get(call.tool()) == Effect.WRITE);
                Toolbox tools = new Toolbox(
                        effects,
                        Toolbox.Clock.REAL,
                        () -> !writes || reset == Bench.Reset.TIDY ? source.tidy() : source.restart());
                Case program = Case.of("a generated program", Scripts.of(calls, effects, stage.random))
                        .withTools(CaseTools.of(tools));
                Ending plain = ending(lab.run(program, Optional.empty()));
                Run rewritten = lab.run(program, plm);
                if (plain.equals(ending(rewritten))) {
                    compared++;
                    earlyCalls += (int) rewritten.trace().calls().stream()
                            .filter(Call::early)
                            .count();
                } else if (IntStream.range(0, CONFIRMATIONS)
                        .allMatch(again -> plain.equals(ending(lab.run(program, Optional.empty())))
                                && !plain.equals(ending(lab.run(program, plm))))) {
                    entries.replaceAll(entry ->
                            calls.stream().anyMatch(call -> call.tool().equals(entry.name()))
                                    ? entry.demoted()
                                    : entry);
                    return Optional.of(new Certificate.Proof(compared + 1, earlyCalls, Optional.of(program.source())));
                }
            }
        }
        return Optional.of(new Certificate.Proof(compared, earlyCalls, Optional.empty()));
    }

    /** Reads, with writes among them where a reset can undo those. */
    private List<Request> calls(List<Candidate> early, int number) {
        Scene scene = stage.scene(number);
        List<Request> calls = new ArrayList<>();
        for (int i = 2 + stage.random.nextInt(MAX_CALLS - 1); i > 0; i--) {
            calls.addAll(
                    stage.draw(stage.pick(early), scene, 2).stream().limit(1).toList());
        }
        if (reset != Bench.Reset.NONE) {
            stage.writesNear(calls, scene, number % 2)
                    .forEach(write -> calls.add(stage.random.nextInt(calls.size()), write));
            calls.addAll(0, scene.setup().stream().limit(MAX_CALLS).toList());
        }
        return calls;
    }

    private Ending ending(Run run) {
        String result = run.outcome() instanceof Outcome.Ended ended
                ? ended.result() + " " + ended.message()
                : run.outcome().toString();
        return new Ending(Blur.of(result), Blur.of(run.trace().state()));
    }
}
