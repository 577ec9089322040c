package dev.plmcheck.cli;

import static dev.plmcheck.cli.Invocation.plmcheck;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    private static final String READS = "src/test/plm/good/independent_reads.py";

    @TempDir
    Path folder;

    @Test
    void runReportsTheResultAndTheTimeThatThePassSaves() {
        Invocation run = plmcheck("run", READS, "--pass", "plm", "--json", folder.resolve("run.json"));

        assertThat(run).isEqualTo(new Invocation(0, "result = 47\ntook 100 virtual ms\n", ""));
        assertThat(Json.read(folder.resolve("run.json"))).isEqualTo(Json.parse("""
                {"result": 47, "exception": null, "stdout": "", "stderr": "", "virtualMs": 100}
                """));
    }

    @Test
    void runExitsWithOneWhenTheProgramRaises() {
        Path program = write("a.py", """
                print(inputs["a"], end="")
                inputs["b"]
                """);

        assertThat(plmcheck("run", program, "--inputs", "{\"a\": \"é\"}"))
                .isEqualTo(new Invocation(1, "é\ntook 0 virtual ms\n", program + ":2: KeyError: 'b'\n"));
    }

    @Test
    void eachPassGetsItsOwnVerdictAndADivergenceOutranksADoubt() {
        Path idle = write("idle.py", "def transform(tree, tools): return tree");
        Path reverse = write("my passes/reverse.py", """
                def transform(tree, tools):
                    tree.body.reverse()
                    return tree
                """);

        Invocation check = plmcheck(
                "check",
                READS,
                "--pass",
                "plm",
                "--pass",
                idle,
                "--pass",
                reverse,
                "--ignore",
                "speculation",
                "--jobs",
                1,
                "--out",
                folder.resolve("out"),
                "--json",
                folder.resolve("check.json"));

        assertThat(check.status()).isEqualTo(1);
        JsonNode checks = Json.read(folder.resolve("check.json")).get("checks");
        assertThat(checks.findValuesAsText("verdict")).containsExactly("equivalent", "inconclusive", "divergent");
        Path finding = CaseFile.list(folder.resolve("out")).get(0).path();
        assertThat(finding).hasContent(checks.at("/2/findings/0/source").asText());
        assertThat(check.out())
                .contains("plmcheck check " + finding + " --pass '" + reverse + "' --ignore speculation\n");
        assertThat(folder.resolve("out/report.html")).content().contains("reverse.py changed behaviour");

        assertThat(plmcheck("promote", finding, folder.resolve("plm"), "--name", "order")
                        .status())
                .isZero();
        assertThat(CaseFile.of(folder.resolve("plm/order.py")).read().world())
                .isEqualTo(CaseFile.of(finding).read().world());
        assertThat(plmcheck("promote", finding, folder.resolve("plm"), "--name", "order")
                        .err())
                .contains("exists already");
    }

    @Test
    void aBadCaseIsBadInputAndTheOthersStillRun() {
        Invocation check = plmcheck("check", "src/test/plm/bad", "--jobs", 1, "--out", folder);

        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err())
                .startsWith("plmcheck: src/test/plm/bad/misspelt.json:2:3: unknown key")
                .hasLineCount(1);
        assertThat(check.out()).contains("1 checked, 1 rewritten");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check absent.py               | absent.py: no such file
            check --pass nonesuch         | unknown pass "nonesuch"
            check --programs -5           | --programs: "-5" is not a number of programs
            check --time soon             | --time: "soon" is not a time
            check --jobs 0                | --jobs: "0" is not a number of jobs
            check --ignore all            | --ignore: "all" is not one of the facets
            check --shard 5/4             | --shard: "5/4" is not a shard
            check --progams 5             | Unknown option
            run src                       | src: a folder; give one program
            run pom.xml --inputs {        | --inputs:1:2: malformed JSON
            promote pom.xml               | not a saved finding
            merge src/test/plm/bad/misspelt.json | needs the key "checks"
            """)
    void badInputGetsOneMessageAndNoTrace(String line, String message) {
        Invocation bad = plmcheck(Stream.of(line.split(" ")).toArray());

        assertThat(bad.status()).isEqualTo(2);
        assertThat(bad.err()).startsWith("plmcheck: ").contains(message).doesNotContain("Exception");
    }

    private Path write(String name, String text) {
        TextFiles.write(folder.resolve(name), text);
        return folder.resolve(name);
    }
}
