package dev.plmcheck.campaign;

import static dev.plmcheck.campaign.Trials.SETTINGS;
import static dev.plmcheck.campaign.Trials.check;
import static dev.plmcheck.campaign.Trials.finding;
import static dev.plmcheck.campaign.Trials.generate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plmcheck.rewrite.CommandRewriter;
import dev.plmcheck.rewrite.Rewrite;
import dev.plmcheck.rewrite.Rewriter;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class CommandsTest {
    private static final String SHIFTS_LINES = "cmd:echo '# shifted'; cat";
    private static final String CATCHES = """
            try:
                x = lookup("book")
            except ToolError as error:
                kept = error
            y = lookup("é")
            """;

    /** A persistent command that gives one answer to the first request, and another to all the rest. */
    private static String answering(String first, String rest) {
        return "jsonl:read -r _; printf '%s\\n' '" + first + "'; while read -r _; do printf '%s\\n' '" + rest
                + "'; done";
    }

    @Test
    void aCommandThatOnlyMovesLinesIsEquivalentAndTheReportSaysHowThatWasJudged() {
        Report report = check(SHIFTS_LINES, CATCHES);
        assertThat(report.verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(report.remarks().notes()).singleElement().asString().startsWith("no line map");
    }

    @Test
    void aCommandThatReturnsItsInputHasChangedNothing() {
        assertThat(check("cmd:cat", CATCHES).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void withoutALineMapAnErrorIsPlacedByTheWritesBeforeIt() {
        String program = """
                try:
                    lookup("none")  # first
                finally:
                    put("k", 1)  # second
                """;
        String swaps = "cmd:sed -e 's/lookup(.*first/put(\"k\", 1)/' -e 's/put(.*second/lookup(\"none\")/'";
        assertThat(finding(check(swaps, program))).startsWith("exception").contains("after write 1");
    }

    @Test
    void withoutALineMapAProgramThatReadsItsLinesIsSkipped() {
        Report report = check(SHIFTS_LINES, """
                try:
                    1 / 0
                except Exception as error:
                    result = error.__traceback__.tb_lineno
                """);
        assertThat(report.findings()).isEmpty();
        assertThat(report.skipped().keySet()).singleElement().asString().contains("line numbers");
    }

    @Test
    void aDocstringMayBeReindentedButNotReworded() {
        String program =
                "def f():\n    '''One.\n\n          Two.\n    '''\ndef g():\n    '''One.\n\n    Two.'''\nx = f.__doc__\n";
        assertThat(check("cmd:sed 's/^ *Two/  Two/'", program).verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(finding(check("cmd:sed 's/Two/Three/'", program))).startsWith("value");
    }

    @Test
    void aCommandIsToldTheToolsEffects() {
        String appends = "cmd:cat; echo \"assert $PLMCHECK_TOOLS['get'] == 'read'\"";
        assertThat(check(appends, "x = 1\n").verdict()).isEqualTo(Verdict.EQUIVALENT);
    }

    @Test
    void observingOnlyTheResultAllowsRenamingAndStillSeesAWrongValue() {
        String program = "price = lookup('book')\nresult = price + 1\nprint(price_of_none)\n";
        Settings onlyResult = SETTINGS.observingOnlyResult(true);
        assertThat(check("cmd:sed s/price/a/g", program).verdict()).isEqualTo(Verdict.DIVERGENT);
        assertThat(check("cmd:sed s/price/a/g", onlyResult, program).verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(finding(check("cmd:sed 's/+ 1/+ 2/'", onlyResult, program))).contains("label=result");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cmd:echo refused >&2; exit 3 | status 3: refused
            cmd:kill -9 $$               | status 137
            cmd:echo def                 | will not compile
            cmd:exec yes                 | wrote over 16 MiB
            """)
    void aCommandThatBreaksDownIsAPassError(String pass, String cause) {
        assertThat(finding(check(pass, "x = 1\n"))).startsWith("pass-error").contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cmd:no-such-program   | not found
            jsonl:no-such-program | not found
            jsonl:echo ready; cat | "ready", which is no JSON object
            cmd:                  | needs a command
            """)
    void aCommandThatCannotStartIsBadInput(String pass, String cause) {
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> check(pass, "x = 1\n"))
                .withMessageContaining(cause);
    }

    @Test
    void aLineMapHoldsAPersistentCommandToTheOriginalLines() {
        String program = "x = 1\ny = lookup('none')\n";
        String first = "{\"source\": \"\", \"lines\": []}";
        String source = "{\"source\": \"pass\\nx = 1\\ny = lookup(\\\"none\\\")\\n\"";
        Report right = check(answering(first, source + ", \"lines\": [null, 1, 2]}"), program);
        assertThat(right.verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(right.remarks().notes()).isEmpty();
        assertThat(finding(check(answering(first, source + ", \"lines\": [1, 2, 3]}"), program)))
                .startsWith("exception");
        assertThat(finding(check(answering(first, source + ", \"lines\": [1]}"), program)))
                .startsWith("pass-error");
    }

    @Test
    void aPersistentCommandMayGiveHelpers() {
        String first =
                "{\"source\": \"\", \"helpers\": \"def helpers(host, tools): return dict(price=host[\\\"lookup\\\"])\"}";
        Report report = check(answering(first, "{\"source\": \"x = price(\\\"pen\\\")\"}"), "x = lookup('pen')\n");
        assertThat(report.verdict()).isEqualTo(Verdict.EQUIVALENT);
    }

    @Test
    void aPersistentCommandThatDiesOrRefusesIsAPassError() {
        assertThat(finding(check("jsonl:read -r _; echo {}; read -r _; exit 9", "x = 1\n")))
                .contains("status 9");
        assertThat(finding(check(answering("{}", "{\"error\": \"too hard\"}"), "x = 1\n")))
                .contains("too hard");
    }

    @Test
    @Tag("external")
    void ruffsFormatterIsClearedAndItsUnsafeFixesAreNot() {
        assertThat(generate("cmd:ruff format --isolated -", SETTINGS, 100).verdict())
                .isEqualTo(Verdict.EQUIVALENT);
        String fixes = "cmd:ruff check --isolated --select B006 --fix-only --unsafe-fixes --silent -";
        assertThat(generate(fixes, SETTINGS, 2000).findings())
                .singleElement()
                .extracting(Finding::rewrittenSource)
                .asString()
                .contains("=None");
    }

    @Test
    void aCommandThatHangsIsStopped() {
        try (Rewriter hangs = new CommandRewriter(Trials.LAB.python(), "grep -q hang && sleep 300; echo pass")) {
            assertThat(hangs.rewrite("hang\n", new Script(List.of()), Map.of(), Duration.ofMillis(200)))
                    .isEqualTo(Rewrite.Failed.hung(Duration.ofMillis(200)));
        }
    }
}
