package dev.plmcheck.benchmarks;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Corpus;
import dev.plmcheck.pass.Passes;
import java.util.Optional;

/** Prints each pass's virtual time on each workload, as a Markdown table. */
public final class Workloads {
    private static final String FOLDER = "workloads/";

    private Workloads() {}

    public static void main(String[] args) {
        System.out.println("| workload | sequential | " + String.join(" | ", Passes.names()) + " |");
        System.out.println("| --- | --: |" + " --: |".repeat(Passes.names().size()));
        try (Lab lab = new Lab(1)) {
            for (Case program : Corpus.cases()) {
                if (program.name().startsWith(FOLDER)) {
                    StringBuilder row = new StringBuilder("| " + program.name().substring(FOLDER.length()) + " | ");
                    row.append(lab.run(program, Optional.empty()).trace().elapsedMs());
                    for (String name : Passes.names()) {
                        Optional<Contender> pass = Optional.of(Contender.named(name, Optional.empty()));
                        row.append(" | ").append(lab.run(program, pass).trace().elapsedMs());
                    }
                    System.out.println(row + " |");
                }
            }
        }
    }
}
