package dev.plmcheck;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Campaign;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.campaign.Listener;
import dev.plmcheck.campaign.Quantities;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.campaign.Verdict;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.corpus.CaseTools;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.report.Replay;
import dev.plmcheck.report.Summary;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on a pass. A check that is inconclusive, as when the pass changes no program, fails. A program or a file
 * that is itself at fault throws {@link BadInput}.
 */
public final class PassAssert extends AbstractAssert<PassAssert, Contender> {
    /** An assertion has no end of life to close a lab at, and starting one for each would cost seconds. */
    private static final Lab WARM = new Lab(1);

    private Settings settings = Settings.seeded(Quantities.DEFAULT_SEED);
    private JsonNode inputs = Json.object();
    private CaseTools tools = CaseTools.STANDARD;

    PassAssert(Contender contender) {
        super(contender, PassAssert.class);
    }

    /** Sets {@code inputs} for programs given as text. */
    public PassAssert withInputs(String json) {
        inputs = Json.read(json, "withInputs");
        return this;
    }

    /** Gives programs given as text these tools, on the virtual clock. They must keep no state. */
    public PassAssert withTools(Tool... stateless) {
        return withTools(Toolbox.of(Toolbox.Clock.VIRTUAL, List.of(stateless)));
    }

    /** Gives programs given as text a toolbox, which makes its tools anew for each run. */
    public PassAssert withTools(Toolbox toolbox) {
        tools = CaseTools.of(toolbox);
        return this;
    }

    public PassAssert withSeed(long seed) {
        settings = Settings.seeded(seed).ignoring(settings.ignored());
        return this;
    }

    /** Leaves these facets, and only these, uncompared. */
    public PassAssert ignoring(Facet... facets) {
        settings = settings.ignoring(Set.copyOf(List.of(facets)));
        return this;
    }

    /** Each program agrees with its rewrite in every world, and the pass changes at least one. */
    public PassAssert isEquivalentOn(String... programs) {
        return equivalent(check(programs));
    }

    /** As {@link #isEquivalentOn}, for a case file or a folder of them. */
    public PassAssert isEquivalentOnCases(Path path) {
        List<Case> cases = CaseFile.listSome(path).stream().map(CaseFile::read).toList();
        return equivalent(search(WARM, campaign -> campaign.check(cases)));
    }

    /** As {@link #isEquivalentOn}, for so many generated programs. */
    public PassAssert isEquivalentOnGenerated(long programs) {
        try (Lab lab = new Lab(Quantities.defaultJobs())) {
            return equivalent(search(lab, campaign -> campaign.generate(Budget.of(programs), List.of())));
        }
    }

    /** As {@link #isEquivalentOn}, but the pass is free to leave the program alone. This suits a property. */
    public PassAssert doesNotDivergeOn(String program) {
        Report report = check(program);
        return report.findings().isEmpty() && report.doubts().isEmpty() ? this : equivalent(report);
    }

    /** The pass declines the program. */
    public PassAssert leavesUnchanged(String program) {
        Report report = check(program);
        boolean untouched = report.tally().rewritten() == 0
                && report.skipped().isEmpty()
                && report.findings().isEmpty();
        return expect(untouched, "Expected the program to be left unchanged.\n\n", report);
    }

    /** The pass is faulty, and the program shows it in this facet. */
    public PassAssert divergesOn(String program, Facet facet) {
        Report report = check(program);
        boolean shown = report.findings().stream()
                .anyMatch(finding -> finding.divergence().facet() == facet);
        return expect(shown, "Expected a finding in the facet " + facet + ".\n\n", report);
    }

    private Report check(String... programs) {
        List<Case> cases = IntStream.range(0, programs.length)
                .mapToObj(i -> Case.of(programs.length == 1 ? "the program" : "program " + (i + 1), programs[i])
                        .withInputs(inputs)
                        .withTools(tools))
                .toList();
        return search(WARM, campaign -> campaign.check(cases));
    }

    private Report search(Lab lab, Function<Campaign, Report> search) {
        try (Campaign campaign = lab.campaign(actual, settings, Listener.NONE)) {
            return search.apply(campaign).requireGoodCases();
        }
    }

    private PassAssert equivalent(Report report) {
        return expect(report.verdict() == Verdict.EQUIVALENT, "", report);
    }

    private PassAssert expect(boolean holds, String preface, Report report) {
        if (!holds) {
            throw failure("%s", preface + Summary.failure(report, finding -> Replay.NONE));
        }
        return this;
    }
}
