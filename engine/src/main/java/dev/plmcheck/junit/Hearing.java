package dev.plmcheck.junit;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Campaign;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Listener;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.campaign.Verdict;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Cases;
import dev.plmcheck.corpus.SavedFindings;
import dev.plmcheck.report.Check;
import dev.plmcheck.report.Filing;
import dev.plmcheck.report.HtmlReport;
import dev.plmcheck.report.Summary;
import java.nio.file.Path;
import java.util.List;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** One execution of a {@link PassPlan}: runs its tests on one campaign, and turns their reports into results. */
final class Hearing implements Listener {
    private final Settings settings;
    private final Budget budget;
    private final Filing filing;
    private final Cases saved;
    private final Path page;
    private final Campaign campaign;
    private Report total;
    private int testsLeft;
    private String command = "";

    Hearing(Bench bench, Attributes attributes, int tests) {
        Contender contender = attributes.contender();
        Path out = attributes.parameters().out();
        settings = attributes.settings();
        budget = attributes.generates() ? attributes.budget() : Budget.of(0);
        filing = new Filing(new SavedFindings(out, contender.name()), file -> command);
        saved = Cases.read(attributes.generates() ? filing.earlier() : List.of());
        page = out.resolve(attributes.owner() + ".html");
        total = Report.empty(contender.name(), settings.seed());
        testsLeft = tests;
        campaign = bench.lab().campaign(contender, settings, this);
    }

    /** A case that the pass leaves alone passes, and one that could not be compared is skipped. */
    void check(Cases one, String replay) {
        command = replay;
        Report report = campaign.check(one.good()).withProblems(one.problems());
        judge(report);
        if (!report.skipped().isEmpty()) {
            throw new TestAbortedException(
                    "not compared: " + String.join("; ", report.skipped().keySet()));
        }
    }

    /** Findings of earlier runs go first, so a rerun meets the same failure even if the budget is a time. */
    void generate(List<Case> toMutate, String replay) {
        command = replay;
        Report report = campaign.check(saved.good()).withProblems(saved.problems());
        if (report.findings().isEmpty() || settings.keepGoing()) {
            report = report.plus(campaign.generate(budget, toMutate));
        }
        judge(report);
        if (report.verdict() == Verdict.INCONCLUSIVE) {
            throw new TestAbortedException(Summary.text(report));
        }
    }

    @Override
    public void found(Finding finding) {
        filing.file(finding);
    }

    void close() {
        campaign.close();
        System.out.println(Summary.text(total));
        new HtmlReport(List.of(new Check(total, settings, List.of(), filing.replays())), List.of())
                .save(page, System.err::println);
    }

    /** If in the end no program was rewritten, the last test fails: a rerun could take a suite's own failure for a flake. */
    private void judge(Report report) {
        total = total.plus(report);
        testsLeft--;
        if (!report.findings().isEmpty()) {
            throw failure(Summary.failure(report, filing::file));
        }
        report.requireGoodCases();
        if (!report.doubts().isEmpty()) {
            throw failure(Summary.text(report));
        } else if (testsLeft == 0
                && total.tally().rewritten() == 0
                && total.findings().isEmpty()) {
            throw failure(Summary.text(total));
        }
    }

    /** The engine's own frames would only bury the message. */
    private static AssertionFailedError failure(String message) {
        AssertionFailedError failure = new AssertionFailedError(message);
        failure.setStackTrace(new StackTraceElement[0]);
        return failure;
    }
}
