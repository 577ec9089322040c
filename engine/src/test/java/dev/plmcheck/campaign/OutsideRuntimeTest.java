package dev.plmcheck.campaign;

import static dev.plmcheck.campaign.Trials.SETTINGS;
import static dev.plmcheck.campaign.Trials.check;
import static dev.plmcheck.campaign.Trials.finding;
import static dev.plmcheck.campaign.Trials.generate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plmcheck.corpus.Zoo;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class OutsideRuntimeTest {
    private static final Path ADAPTER = Path.of("../examples/cpython-runtime");

    @TempDir
    Path folder;

    /** A runtime whose one program is {@code result = lookup("book")}, and whose rewritten mode is this script. */
    private String scripted(String facets, String rewritten) {
        TextFiles.write(
                folder.resolve("runtime.sh"), """
                ask() { printf '%s\\n' "$1"; read -r answer; }
                start() { ask '{"op": "start", "tool": "lookup", "args": ["book"]}'; }
                claim() { ask '{"op": "wait", "id": '$1'}'; }
                drop() { ask '{"op": "cancel", "id": '$1', "superseded": '$2'}'; }
                end() { printf '{"op": "end", "variables": {"result": %s}, "raised": false}\\n' "$1"; }
                while read -r line; do
                  case $line in
                    '{"op":"hello"'*) echo '{"facets": FACETS}' ;;
                    '{"op":"rewrite"'*) echo '{"changed": true}' ;;
                    *'"mode":"sequential"'*) ask '{"op": "call", "tool": "lookup", "args": ["book"]}'; end "$answer" ;;
                    *) REWRITTEN ;;
                  esac
                done
                """.replace("FACETS", facets).replace("REWRITTEN", rewritten));
        return "runtime:sh '" + folder.resolve("runtime.sh") + "'";
    }

    @Test
    void aRuntimeIsComparedOnTheFacetsThatItReportsAndTheReportNamesThem() {
        Report report = check(scripted("[\"value\"]", "start; start; drop 1 true; claim 2; end \"$answer\""), "pass");
        assertThat(report.verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(report.tally().comparisons()).isEqualTo(2);
        assertThat(report.tally().overlap().superseded()).isEqualTo(2);
        assertThat(report.remarks().notes())
                .containsExactly("facets compared: value, effect, protocol, termination, pass-error; "
                        + "the runtime does not report exception, mutation, speculation");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start; claim 1; end 0                              | value       | label=result
            start; claim 1; a=$answer; claim 1; end "$a"       | protocol    | claimed twice
            start; start; claim 1; end "$answer"               | protocol    | neither waited for nor cancelled
            start; drop 1 false; claim 1; end "$answer"        | protocol    | after it was cancelled
            start; start; drop 2 false; claim 1; end "$answer" | speculation | never claimed
            start; exit 7                                      | termination | status 7
            echo '{"op": "end"}'                               | termination | lacks
            """)
    void aFaultyRuntimeIsCaught(String rewritten, String facet, String fact) {
        assertThat(finding(check(scripted("[\"value\", \"speculation\"]", rewritten), "pass")))
                .startsWith(facet)
                .contains(fact);
    }

    @Test
    void aCommandThatDoesNotSpeakTheProtocolIsBadInput() {
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> check(scripted("[\"speed\"]", ":"), "pass"))
                .withMessageContaining("needs \"facets\"");
    }

    private String adapter(String pass, String right, String wrong) throws IOException {
        try (Stream<Path> files = Files.list(ADAPTER)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> TextFiles.write(folder.resolve(file.getFileName()), TextFiles.readPython(file)));
        }
        Path table = folder.resolve("futures.py");
        assertThat(table).content().contains(right);
        TextFiles.write(table, Files.readString(table).replace(right, wrong));
        Zoo.unpack(folder.resolve("zoo"));
        return "runtime:python3 '" + folder.resolve("adapter.py") + "' '" + folder.resolve("zoo/" + pass + ".py") + "'";
    }

    @Test
    @Tag("external")
    void theCPythonAdapterIsEquivalentUnderACorrectPass() throws IOException {
        Report report = generate(adapter("prepare_early", "import", "import"), SETTINGS, 200);
        assertThat(report.verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(report.tally().overlap().claimed()).isPositive();
    }

    @ParameterizedTest
    @Tag("external")
    @CsvSource(delimiter = '|', textBlock = """
            future.writes_before != self.writes | False
            same(future.request, request)       | True
            return first == second              | return json.loads(first) == json.loads(second)
            for call in sorted(self.pending)    | for call in ()
            """)
    void aFaultPlantedInTheAdaptersFutureTableIsCaughtByGeneratedPrograms(String right, String wrong)
            throws IOException {
        assertThat(generate(adapter("prepare_early", right, wrong), SETTINGS, 1000)
                        .verdict())
                .isEqualTo(Verdict.DIVERGENT);
    }

    @Test
    @Tag("external")
    void aTableThatRunsTheProgramsCodeWhilePreparingIsCaughtByACase() throws IOException {
        String program = """
                class Loud(dict):
                    def items(self):
                        print("encoded")
                        return dict.items(self)
                value = Loud(a=1)
                x = lookup("book")
                y = tool("echo", value)
                """;
        String right = "not is_plain([name, args, kwargs])";
        assertThat(check(adapter("prepare_early", right, right), program).verdict())
                .isEqualTo(Verdict.EQUIVALENT);
        assertThat(finding(check(adapter("prepare_early", right, "False"), program)))
                .contains("encoded");
    }
}
