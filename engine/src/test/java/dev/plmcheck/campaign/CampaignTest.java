package dev.plmcheck.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Expectation;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class CampaignTest {
    private static final Lab LAB = new Lab(2);
    private static final Settings SETTINGS = Settings.seeded(1);

    private static final Pass PADS =
            (tree, tools) -> new Script(Stream.concat(tree.body().stream(), Stream.of(new Stmt.Pass(Span.NONE)))
                    .toList());

    private static final Pass DROPS_IGNORED_CALLS = (tree, tools) -> Trees.transform(
            tree,
            node -> node instanceof Stmt.ExprStmt statement && statement.value() instanceof Expr.Call
                    ? new Stmt.Pass(statement.span())
                    : node);

    @AfterAll
    static void close() {
        LAB.close();
    }

    private static Report report(Lab lab, Pass pass, Settings settings, Function<Campaign, Report> search) {
        try (Campaign campaign = lab.campaign(Contender.of(pass), settings, Listener.NONE)) {
            return search.apply(campaign);
        }
    }

    private static Report check(Pass pass, Case... cases) {
        return report(LAB, pass, SETTINGS, campaign -> campaign.check(List.of(cases)));
    }

    private static Report generate(Lab lab, Pass pass, Settings settings, int programs) {
        return report(lab, pass, settings, campaign -> campaign.generate(Budget.of(programs), List.of()));
    }

    @Test
    void aPassThatChangesNothingIsInconclusive() {
        Report report = generate(LAB, (tree, tools) -> tree, SETTINGS, 10);
        assertThat(report.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(report.whyInconclusive()).containsExactly("the pass changed no program");
    }

    @Test
    void aFindingIsReducedWithItsWorldAndReplays() {
        Case program = Case.of("basket", """
                total = 0
                for item in inputs["items"]:
                    total += len(item)
                if inputs["check"]:
                    lookup("pen")
                result = total
                """).withInputs(Json.parse("{\"items\": [\"a\"], \"check\": false}"));
        Finding finding = check(DROPS_IGNORED_CALLS, program).findings().get(0);
        assertThat(finding.reduced().source()).hasLineCount(1);
        assertThat(finding.reduced().inputs()).isEmpty();
        assertThat(check(DROPS_IGNORED_CALLS, finding.reduced()).findings())
                .singleElement()
                .extracting(Finding::cause)
                .isEqualTo(finding.cause());
    }

    @Test
    void theNumberOfJobsChangesNoCountAndNoFinding() {
        Settings settings = SETTINGS.keepingGoing(true);
        Report parallel = generate(LAB, DROPS_IGNORED_CALLS, settings, 8);
        try (Lab single = new Lab(1)) {
            Report serial = generate(single, DROPS_IGNORED_CALLS, settings, 8);
            assertThat(serial.findings())
                    .hasSizeGreaterThan(1)
                    .map(Finding::cause)
                    .doesNotHaveDuplicates();
            assertThat(parallel.findings())
                    .map(Finding::reduced)
                    .isEqualTo(serial.findings().stream().map(Finding::reduced).toList());
            assertThat(parallel.tally()).isEqualTo(serial.tally());
        }
    }

    @Test
    void aPassThatRaisesOrReturnsWhatWillNotCompileIsBlamed() {
        Pass raises = (tree, tools) -> {
            throw new IllegalStateException("no idea");
        };
        Pass returnsFromTheModule = (tree, tools) -> new Script(List.of(new Stmt.Return(Span.NONE, null)));
        for (Pass pass : List.of(raises, returnsFromTheModule)) {
            assertThat(generate(LAB, pass, SETTINGS, 5).findings())
                    .singleElement()
                    .extracting(finding -> finding.divergence().facet())
                    .isEqualTo(Facet.PASS_ERROR);
        }
        assertThat(generate(LAB, raises, SETTINGS.ignoring(Set.of(Facet.PASS_ERROR)), 5)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void aCaseThatIsItselfAtFaultIsAProblemAndTheOthersStillRun() {
        Report report = check(
                PADS,
                Case.of("broken", "x = 1\ny = ("),
                Case.of("mistaken", "result = lookup('pen')").withExpectation(new Expectation.Result(Json.of(4))),
                Case.of("fine", "result = lookup('pen')").withExpectation(new Expectation.Result(Json.of(3))));
        assertThat(report.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith("broken:2: syntax error"),
                        problem ->
                                assertThat(problem).isEqualTo("mistaken: \"expect\" is 4, but the plain run gave 3"));
        assertThat(report.tally().rewritten()).isEqualTo(1);
    }

    @Test
    void aProgramThatDiffersFromItselfIsNotBlamedOnThePass() {
        Report report = check(PADS, Case.of("address", "result = id([])"), Case.of("fine", "result = 1"));
        assertThat(report.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(report.doubts())
                .singleElement()
                .asString()
                .startsWith("address: its plain run differs from itself: result was");
    }

    @Test
    void helpersThatReplaceAToolChangeAProgramWhoseTreeIsUntouched() {
        Pass doubles = new Pass() {
            @Override
            public Script transform(Script tree, Map<String, Effect> tools) {
                return tree;
            }

            @Override
            public Optional<String> helpers() {
                return Optional.of(
                        "def helpers(host, tools): return {'incr': lambda key: host['incr'](key) + host['incr'](key) * 0}");
            }
        };
        assertThat(check(doubles, Case.of("untouched", "echo(1)")).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(check(doubles, Case.of("touched", "incr('k')")).verdict()).isEqualTo(Verdict.DIVERGENT);
    }

    @Test
    void carelessProgramsEachGetAnOutcomeAndTheSearchGoesOn() {
        List<String> compared = List.of(
                "import sys\nsys.exit(3)",
                "import posix\nposix._exit(3)",
                "input()",
                "class C:\n def __repr__(self):\n  while True: pass\n __eq__ = __hash__ = __repr__\nresult = [C()]",
                "class C:\n def __repr__(self): raise KeyError\n __eq__ = __repr__\nresult = [C()]",
                "a = []\na.append(a)\nb = list(range(100_000))",
                "a = []\nfor _ in range(20_000): a = [a]",
                "result = [float('nan'), 1 << 100_000, '\\udc80']\nprint(result[2])\necho(result[2])");
        List<String> skipped = List.of(
                "import _thread\n_thread.start_new_thread(print, ())",
                "def f(): f()\nf()",
                "while True: print('x' * 100_000)",
                "kept = bytearray(1 << 30)");
        Report report = check(
                PADS,
                Stream.concat(compared.stream(), skipped.stream())
                        .map(source -> Case.of(source, source))
                        .toArray(Case[]::new));
        assertThat(report.findings()).isEmpty();
        assertThat(report.doubts()).singleElement().asString().contains("threads is not allowed");
        assertThat(report.tally().rewritten()).isEqualTo(compared.size());
        assertThat(report.skipped().values().stream().mapToLong(count -> count).sum())
                .isEqualTo(skipped.size());
    }

    @Test
    void aRewriteThatNestsPastWhatPythonParsesIsNotBlamed() {
        Pass wraps = (tree, tools) -> {
            List<Stmt> body = tree.body();
            for (int depth = 0; depth < 120; depth++) {
                body = List.of(new Stmt.If(Span.NONE, Expr.constant(1), body, List.of()));
            }
            return new Script(body);
        };

        assertThat(check(wraps, Case.of("a", "x = 1")).whyInconclusive())
                .containsExactly("a: not checked: its rewrite is nested too deeply to compile");
    }
}
