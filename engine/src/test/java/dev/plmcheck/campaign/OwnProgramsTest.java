package dev.plmcheck.campaign;

import static dev.plmcheck.campaign.Trials.SETTINGS;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.corpus.SavedFindings;
import dev.plmcheck.corpus.Setup;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnProgramsTest {
    private static final Pass PADS =
            (tree, tools) -> new Script(Stream.concat(tree.body().stream(), Stream.of(new Stmt.Pass(Span.NONE)))
                    .toList());
    private static final Pass DROPS_THE_LAST = (tree, tools) ->
            new Script(tree.body().subList(0, Math.max(0, tree.body().size() - 1)));

    @TempDir
    Path folder;

    private Case program(String source, String settings) {
        TextFiles.write(folder.resolve("agent.py"), source);
        TextFiles.write(folder.resolve("agent.json"), settings);
        return CaseFile.of(folder.resolve("agent.py")).read();
    }

    private static Report check(Pass pass, List<Case> cases) {
        try (Campaign campaign = Trials.LAB.campaign(Contender.of(pass), SETTINGS, Listener.NONE)) {
            return campaign.check(cases).requireGoodCases();
        }
    }

    private static String outcome(Case program, Setup setup) {
        Case whole = Trials.LAB.complete(program, setup);
        Outcome.Ended ended =
                (Outcome.Ended) Trials.LAB.run(whole, Optional.empty()).outcome();
        return ended.uncaught() == null
                ? ended.result().toString()
                : ended.uncaught().type();
    }

    @Test
    void programsAsAgentsWriteThemRunToTheirEndsAndTheReportSaysWhyOthersDoNot() {
        List<Case> cases = CaseFile.list(Path.of("src/test/plm/agents")).stream()
                .map(CaseFile::read)
                .toList();
        Report report = check(PADS, cases);
        assertThat(report.verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(report.remarks().cases()).hasSameSizeAs(cases).hasSizeGreaterThan(30);
        assertThat(report.remarks().cases().stream()
                        .filter(exercise -> !exercise.reason().isEmpty())
                        .collect(toMap(
                                exercise ->
                                        Path.of(exercise.origin()).getFileName().toString(),
                                Exercise::reason)))
                .isEqualTo(Map.of(
                        "forgot_an_import.py", "died before its first call",
                        "unbound_variable.py", "died before its first call",
                        "needs_requests.py", "missing module",
                        "reads_a_file.py", "file access refused",
                        "only_arithmetic.py", "reached no tool call"));
    }

    @Test
    void programsThatTheSandboxStopsDoNotClearAPass() {
        assertThat(check(PADS, List.of(program("import requests\nsearch('a')\n", "{}")))
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void aFindingOnMadeUpToolsReplaysFromItsFileAlone() {
        Case program = program("def solve(q):\n    return [hit['rank'] + 1 for hit in web.search(q)]\n", "{}");
        Finding finding = check(DROPS_THE_LAST, List.of(program)).findings().get(0);
        Path saved = new SavedFindings(folder.resolve("out"), "pass").save("value", finding.reduced());
        assertThat(saved.resolveSibling(saved.getFileName().toString().replace(".py", ".json")))
                .content()
                .contains("web.search", "rank");
        assertThat(check(DROPS_THE_LAST, List.of(CaseFile.of(saved).read())).findings())
                .hasSize(1);
    }

    @Test
    void aCaseThatSaysWhatItExpectsKeepsItsNameError() {
        Case program = program("x = serach('a')\n", "{\"expect\": {\"exception\": \"NameError\"}}");
        assertThat(check(PADS, List.of(program)).remarks().notes()).isEmpty();
    }

    @Test
    void aProgramThatCallsAStandardToolIsAlsoCheckedAsWritten() {
        Pass dropsRaise = (tree, tools) -> new Script(tree.body().stream()
                .filter(statement -> !(statement instanceof Stmt.If))
                .toList());
        Case program = program(
                "if lookup('book') + 0.5 == 21.5 and lookup('pen') == 3 and lookup('shipping') == 5:\n    boom()\n",
                "{}");
        assertThat(check(dropsRaise, List.of(program))
                        .findings()
                        .get(0)
                        .reduced()
                        .tools()
                        .definition()
                        .orElseThrow())
                .isEmpty();
    }

    @Test
    void aSingleRunGuessesOnlyWhenAsked() {
        Case program = program("result = len(search('a')[0]['tags']) > 0\n", "{}");
        assertThat(outcome(program, Setup.UNSAID)).isEqualTo("NameError");
        assertThat(outcome(program, new Setup(Optional.empty(), Optional.of(true))))
                .isEqualTo("true");
    }

    @Test
    void anEntryTakesItsArgumentsFromTheInputsOrAsWritten() {
        String source = "def price(item, count=1, *, tax=0):\n    return lookup(item) * count + tax\n";
        assertThat(outcome(
                        program(source, "{\"entry\": \"price\", \"inputs\": {\"item\": \"pen\", \"tax\": 1}}"),
                        Setup.UNSAID))
                .isEqualTo("4");
        assertThat(outcome(program(source, "{\"entry\": \"price('book', 2)\"}"), Setup.UNSAID))
                .isEqualTo("42");
    }

    @Test
    void anEntryThatTheProgramCallsItselfIsNotCalledAgain() {
        Case program = program("def main():\n    return incr('k')\nresult = main()\n", "{\"entry\": \"main\"}");
        assertThat(outcome(program, Setup.UNSAID)).isEqualTo("1");
    }

    @Test
    void aSyntheticReadSeesWritesAndASnapshotDoesNot() {
        Case program = program("""
                before = [view(1), fixed(1)]
                same = [view(1), fixed(1)] == before
                change(1)
                result = [same, view(1) != before[0], fixed(1) == before[1], fixed(2) != before[1], fixed(0)]
                """, """
                {"tools": {"change": {},
                           "view": {"effect": "read", "returns": {"type": "string", "format": "uuid"}},
                           "fixed": {"effect": "snapshot", "outputSchema": {"type": "string", "format": "uuid"},
                                     "responses": [{"args": [0], "value": "listed"}]}}}
                """);
        assertThat(outcome(program, Setup.UNSAID)).isEqualTo("[true,true,true,true,\"listed\"]");
    }

    @Test
    void aBadSchemaOrEntryIsReportedAtItsPlace() {
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> program("", "{\"tools\": {\"a\": {\"returns\": {\"items\": {\"type\": \"str\"}}}}}"))
                .withMessageContainingAll("agent.json:1:", "must be one of object");
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> program("", "{\"entry\": \"two words\"}"))
                .withMessageContainingAll("agent.json:1:", "must be a function's name");
    }
}
