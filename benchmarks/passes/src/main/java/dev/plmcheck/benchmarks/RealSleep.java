package dev.plmcheck.benchmarks;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseTools;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Ten independent calls that each sleep for 500 ms. The times take in parsing, the pass and compiling. */
public final class RealSleep {
    private static final int WARM_UPS = 200;
    private static final int RUNS = 5;

    private RealSleep() {}

    public static void main(String[] args) {
        Optional<Contender> plm = Optional.of(Contender.named("plm", Optional.empty()));
        try (Lab lab = new Lab(1)) {
            for (int i = 0; i < WARM_UPS; i++) {
                millis(lab, program(1), plm);
            }
            double sequential = median(lab, Optional.empty());
            double overlapped = median(lab, plm);
            System.out.printf(
                    "median of %d: %.1f ms sequential, %.1f ms under plm, %.2f times as fast%n",
                    RUNS, sequential, overlapped, sequential / overlapped);
        }
    }

    private static Case program(long sleepMs) {
        Tool slow = Tool.of("slow", Effect.SNAPSHOT, request -> {
            Thread.sleep(sleepMs);
            return request.argument(0, "value");
        });
        return Case.of("ten calls", "result = sum([slow(n) for n in range(10)])")
                .withTools(CaseTools.of(Toolbox.of(Toolbox.Clock.REAL, List.of(slow))));
    }

    private static double median(Lab lab, Optional<Contender> pass) {
        return IntStream.range(0, RUNS)
                .mapToDouble(run -> millis(lab, program(500), pass))
                .sorted()
                .toArray()[RUNS / 2];
    }

    private static double millis(Lab lab, Case program, Optional<Contender> pass) {
        long began = System.nanoTime();
        Outcome outcome = lab.run(program, pass).outcome();
        double millis = (System.nanoTime() - began) / 1e6;
        if (!(outcome instanceof Outcome.Ended ended) || ended.result().asInt() != 45) {
            throw new IllegalStateException("the run went wrong: " + outcome);
        }
        return millis;
    }
}
