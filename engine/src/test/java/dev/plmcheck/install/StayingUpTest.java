package dev.plmcheck.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.cli.Main;
import dev.plmcheck.text.TextFiles;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What takes a process of its own to try: signals, a full disk, and caps on memory and time. */
@Tag("external")
class StayingUpTest {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void install() {
        TextFiles.write(folder.resolve("plmcheck"), """
                exec "$JAVA" -Xmx256m -XX:TieredStopAtLevel=1 -XX:-UsePerfData %s "$@"
                """.formatted(Main.class.getName()));
        TextFiles.write(folder.resolve("two.py"), "x = lookup('pen')\ny = x\n");
        TextFiles.write(folder.resolve("reverse.py"), """
                def transform(tree, tools):
                    tree.body.reverse()
                    return tree
                """);
        shell = new Shell(folder, Map.of())
                .with("JAVA", Path.of(System.getProperty("java.home"), "bin", "java"))
                .with("CLASSPATH", System.getProperty("java.class.path"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "KILL"})
    void aSignalLeavesNoChildRunningOn(String signal) {
        String left = shell.expect(0, """
                set -m  # Otherwise a job in the background ignores an interrupt.
                bash plmcheck check two.py --jobs 1 --pass 'cmd:sleep 300 & echo $! > pid; wait' > /dev/null 2>&1 &
                until [ -s pid ]; do kill -0 $! || exit 1; sleep 0.1; done
                kill -%s $!; wait $!
                state() { sed 's/.*) //; s/ .*//' /proc/$(<pid)/stat 2> /dev/null | tr -d Z; }
                for _ in $(seq 300); do [ -n "$(state)" ] || break; sleep 0.1; done
                echo "still running: [$(state)]"
                """.formatted(signal));

        assertThat(left).contains("still running: []");
    }

    @Test
    void onAFullDiskAFindingIsStillShownAndNoFileIsHalfWritten() {
        String output = shell.run(
                        "ulimit -f 0; bash plmcheck check two.py --jobs 1 --pass reverse.py --python python3 --out out")
                .output();

        assertThat(output).contains("reverse.py changed behaviour", "not saved: out/reverse-", "reverse.py: divergent");
        assertThat(folder.resolve("out")).isEmptyDirectory();
    }

    @Test
    void twoCampaignsShareAnOutputFolder() {
        String saved = shell.expect(0, """
                cp reverse.py other.py
                for pass in reverse other; do
                  bash plmcheck check two.py --jobs 1 --pass $pass.py --pass ./reverse.py --python python3 --out out > /dev/null &
                done
                wait; ls -A out | sed 's/-.*[.]/./' | sort
                """);

        assertThat(saved).isEqualTo("other.json\nother.py\nreport.html\nreverse.json\nreverse.py\n");
    }

    @Test
    void aRewriteThatSticksInOneBuiltinIsAFindingAndTheNextPassIsChecked() {
        TextFiles.write(folder.resolve("sticks.py"), """
                import ast
                def transform(tree, tools):
                    tree.body[:0] = ast.parse("pow(7, 60_000_000)").body
                    return tree
                """);

        assertThat(
                        shell.expect(
                                1,
                                "bash plmcheck check --no-corpus --programs 3 --jobs 1 --pass sticks.py --pass plm --python python3"))
                .contains("sticks.py changed behaviour: termination", "plm: equivalent");
    }

    @Test
    void aRewriteThatFillsTheHeapIsAFindingAndTheNextPassIsChecked() {
        TextFiles.write(folder.resolve("hoards.py"), """
                import ast
                def transform(tree, tools):
                    tree.body[:0] = ast.parse("_kept = []\\nwhile True: _kept.append([0] * 1000)").body
                    return tree
                """);

        assertThat(shell.expect(
                        1, "bash plmcheck check --no-corpus --programs 3 --pass hoards.py --pass plm --python python3"))
                .contains("hoards.py changed behaviour: termination", "plm: equivalent")
                .doesNotContain("OutOfMemoryError");
    }

    @Test
    void aTransformThatFillsTheHeapIsAFinding() {
        TextFiles.write(folder.resolve("hoards.py"), """
                kept = []
                def transform(tree, tools):
                    while True: kept.append([0] * 1000)
                """);

        assertThat(shell.expect(1, "bash plmcheck check two.py --pass hoards.py"))
                .contains("hoards.py: the pass itself failed", "ran out of memory")
                .doesNotContain("OutOfMemoryError");
    }

    @Test
    void aTransformThatSticksInOneBuiltinIsAFinding() {
        TextFiles.write(folder.resolve("sticks.py"), "def transform(tree, tools): pow(7, 60_000_000)\n");

        assertThat(shell.expect(1, "bash plmcheck check two.py --jobs 2 --pass sticks.py"))
                .contains("sticks.py: the pass itself failed", "hung");
    }

    @Test
    void inputPastEachLimitIsRefusedInASmallHeap() {
        TextFiles.write(folder.resolve("vast/long.py"), "x = 1\n".repeat(200_000));
        TextFiles.write(folder.resolve("vast/nested.py"), "[".repeat(100_000) + "]".repeat(100_000));
        TextFiles.write(folder.resolve("vast/settings.py"), "x = 1\n");
        TextFiles.write(folder.resolve("vast/settings.json"), "[".repeat(100_000));
        Map.of(
                        "calls", "for n in range(1_000_000): get(0)",
                        "output", "while True: print('x' * 100_000)",
                        "value", "echo('x' * 50_000_000)",
                        "deep", "a = []\nfor _ in range(3000): a = [a]\necho(a)")
                .forEach((name, source) ->
                        TextFiles.write(folder.resolve("vast/" + name + ".py"), "echo(1)\necho(2)\n" + source));

        assertThat(shell.expect(2, "ulimit -t 120; bash plmcheck check vast --out out"))
                .contains(
                        "long.py: larger than the limit of 1 MiB",
                        "nested.py:1: syntax error: too many nested parentheses",
                        "settings.json",
                        "1: made over 100000 calls",
                        "2: printed or sent over 32 MiB",
                        "1: made a value that is too large or too deeply nested")
                .doesNotContain("Exception", "internal error");
    }
}
