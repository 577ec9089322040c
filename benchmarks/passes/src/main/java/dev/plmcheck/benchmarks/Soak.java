package dev.plmcheck.benchmarks;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Campaign;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.campaign.Listener;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.campaign.Tally;
import dev.plmcheck.report.FindingText;
import dev.plmcheck.report.Replay;
import dev.plmcheck.report.Summary;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** One long campaign of {@code plm}, with the throughput and the live heap of each tenth of it. */
public final class Soak implements Listener {
    /** The live heap rises and falls as GraalPy's engines are replaced, so one look at it says little. */
    private static final int LOOKS_PER_TENTH = 20;

    private final long tenth;
    private LongSummaryStatistics liveMiB = new LongSummaryStatistics();
    private long beganNanos = System.nanoTime();
    private Duration beganCpu = Duration.ZERO;

    private Soak(long programs) {
        tenth = programs / 10;
    }

    public static void main(String[] args) {
        long programs = Long.parseLong(args[0]);
        Contender plm = Contender.named("plm", Optional.empty());
        System.out.println("| programs | a second | a CPU second | live MiB, least | mean | most |");
        System.out.println("| --: | --: | --: | --: | --: | --: |");
        try (Lab lab = new Lab(Runtime.getRuntime().availableProcessors());
                Campaign campaign = lab.campaign(plm, Settings.seeded(7).keepingGoing(true), new Soak(programs))) {
            Report report = campaign.generate(Budget.of(programs), List.of());
            System.out.println("\n" + Summary.text(report));
        }
    }

    @Override
    public void found(Finding finding) {
        System.err.println(FindingText.of(finding, Replay.NONE));
    }

    @Override
    public void progressed(Tally soFar) {
        if (soFar.programs() % (tenth / LOOKS_PER_TENTH) == 0) {
            System.gc();
            liveMiB.accept(
                    (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20);
        }
        if (soFar.programs() % tenth == 0) {
            Duration cpu = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
            System.out.printf(
                    "| %,d | %.0f | %.0f | %d | %.0f | %d |%n",
                    soFar.programs(),
                    tenth * 1e9 / (System.nanoTime() - beganNanos),
                    tenth * 1e9 / cpu.minus(beganCpu).toNanos(),
                    liveMiB.getMin(),
                    liveMiB.getAverage(),
                    liveMiB.getMax());
            liveMiB = new LongSummaryStatistics();
            beganNanos = System.nanoTime();
            beganCpu = cpu;
        }
    }
}
