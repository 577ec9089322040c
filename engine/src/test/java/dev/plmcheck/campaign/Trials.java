package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One lab for the tests of commands, programs and runtimes, which would otherwise each start a JVM of their own. */
final class Trials {
    static final Lab LAB = new Lab(1);
    static final Settings SETTINGS = Settings.seeded(1);

    private Trials() {}

    static Report search(String pass, Settings settings, Function<Campaign, Report> search) {
        try (Campaign campaign = LAB.campaign(Contender.named(pass, Optional.empty()), settings, Listener.NONE)) {
            return search.apply(campaign);
        }
    }

    static Report check(String pass, Settings settings, String... programs) {
        List<Case> cases = Stream.of(programs)
                .map(source -> Case.of("the program", source))
                .toList();
        return search(pass, settings, campaign -> campaign.check(cases)).requireGoodCases();
    }

    static Report check(String pass, String... programs) {
        return check(pass, SETTINGS, programs);
    }

    static Report generate(String pass, Settings settings, int programs) {
        return search(pass, settings, campaign -> campaign.generate(Budget.of(programs), List.of()));
    }

    /** The only finding's facet, and its first fact. */
    static String finding(Report report) {
        return report.findings().stream()
                .map(finding -> finding.divergence().facet() + " "
                        + finding.divergence().facts().get(0))
                .findFirst()
                .orElse("no finding, but " + report);
    }
}
