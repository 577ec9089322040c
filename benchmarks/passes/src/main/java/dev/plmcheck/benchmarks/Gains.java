package dev.plmcheck.benchmarks;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.generators.Generated;
import dev.plmcheck.generators.Programs;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.syntax.Script;
import java.util.List;
import java.util.Optional;

/** Of the generated programs with two independent reads where a pass looks, how many it makes faster. */
public final class Gains {
    private static final List<String> PASSES = List.of("plm", "prefix", "split", "ado", "ado-greedy");

    private Gains() {}

    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        int[] eligible = new int[PASSES.size()];
        int[] faster = new int[PASSES.size()];
        int[] fasterOfAll = new int[PASSES.size()];
        Programs programs = Programs.start(1, "", List.of());
        while (programs.learnsAt() != Long.MAX_VALUE) { // With no trials to learn from, they lean toward no pass.
            programs = programs.learn(List.of());
        }
        try (Lab lab = new Lab(1)) {
            for (int index = 0; index < count; index++) {
                Generated generated = programs.get(index);
                Case program = Case.of("program " + index, generated.source()).withInputs(generated.inputs());
                Run plain = lab.run(program, Optional.empty());
                Script tree = lab.call(guest -> guest.parse(program.source()));
                ReadPairs pairs = new ReadPairs(tree, lastLine(plain));
                for (int i = 0; i < PASSES.size(); i++) {
                    Run run = lab.run(program, Optional.of(Contender.named(PASSES.get(i), Optional.empty())));
                    int gain = run.trace().elapsedMs() < plain.trace().elapsedMs() ? 1 : 0;
                    fasterOfAll[i] += gain;
                    if (PASSES.get(i).equals("prefix") ? pairs.inOpening() : pairs.atTopLevel()) {
                        eligible[i]++;
                        faster[i] += gain;
                    }
                }
            }
        }
        System.out.println("| pass | with two such reads | of those, faster | faster, of all " + count + " |");
        System.out.println("| --- | --: | --: | --: |");
        for (int i = 0; i < PASSES.size(); i++) {
            System.out.printf(
                    "| %s | %d | %d (%.0f%%) | %d |%n",
                    PASSES.get(i), eligible[i], faster[i], 100.0 * faster[i] / eligible[i], fasterOfAll[i]);
        }
    }

    /** The lines before this one ran to their end. An error from within a function gives too early a line, if any. */
    private static int lastLine(Run plain) {
        if (!(plain.outcome() instanceof Outcome.Ended ended)) {
            return 0;
        }
        return ended.uncaught() == null ? Integer.MAX_VALUE : ended.uncaught().line();
    }
}
