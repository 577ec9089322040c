package dev.plmcheck.pass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Corpus;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.host.Call;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Toolbox;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PlmTest {
    private static final Bench PLM = Bench.of("plm");

    @Test
    void reachesTheDataflowLimitOnEveryWorkload() {
        assertThat(Corpus.cases().stream()
                        .filter(program -> program.name().startsWith("workloads/"))
                        .collect(Collectors.toMap(Case::name, program -> PLM.millis(program.source()))))
                .isEqualTo(Map.of(
                        "workloads/comprehension", 100L,
                        "workloads/loop_with_print", 100L,
                        "workloads/fan_out_after_a_read", 200L,
                        "workloads/nested_expression", 100L,
                        "workloads/try_in_loop", 100L,
                        "workloads/inside_a_function", 100L,
                        "workloads/reads_around_a_write", 300L,
                        "workloads/two_chains", 300L));
    }

    /** In limits.txt, each program is headed by its virtual time and a title. */
    @TestFactory
    Stream<DynamicTest> overlapsAllThatItMayAndNoMore() {
        return Arrays.stream(TextFiles.resource(PlmTest.class, "limits.txt").split("(?m)^== "))
                .skip(1)
                .map(entry -> entry.split("[ \n]", 2))
                .map(entry -> {
                    String[] program = entry[1].split("\n", 2);
                    return dynamicTest(
                            program[0],
                            () -> assertThat(PLM.millis(program[1]))
                                    .as(() -> program[0] + "\n" + PLM.rewritten(program[1]))
                                    .isEqualTo(Long.parseLong(entry[0])));
                });
    }

    @Test
    void aWrongGuessIsSuperseded() {
        String source = """
                rows = [{"key": "book"}, {"key": "book"}]
                for row in rows:
                    result = lookup(row["key"])
                    rows[1]["key"] = "pen"
                """;

        assertThat(PLM.divergence(source)).isEmpty();
        assertThat(PLM.run(source).trace().calls())
                .extracting(Call::fate)
                .containsExactly(Call.Fate.CLAIMED, Call.Fate.SUPERSEDED, Call.Fate.CLAIMED);
    }

    @Test
    void aLoopThatFailsAtOnceStartsNoMoreThanOneRoundOfCalls() {
        assertThat(PLM.run("for n in range(50_000): lookup(n)").trace().calls()).hasSize(128);
    }

    @Test
    void saysWhyEachCallStays() {
        String source = """
                a = lookup("book")
                b = lookup("pen")
                put("k", a)
                c = get("k")
                while c:
                    c = echo(0)
                echo(*[1])
                """;

        assertThat(((Explained) PLM.pass()).unmoved(Bench.GUEST.parse(source), Toolbox.STANDARD.effects()))
                .map(unmoved -> unmoved.call().span().line() + ": " + unmoved.reason())
                .containsExactly(
                        "3: put is a write",
                        "4: it must see the write at line 3",
                        "6: the while loop at line 5 may end after any round",
                        "7: its arguments are unpacked with * or **");
    }

    @Test
    void aLongChainOfElifsStillCompiles() {
        String chain = "x = lookup('pen')\nif x == 0: pass\n" + "elif x == 1: y = echo(1), echo(2)\n".repeat(400);

        assertThat(Bench.of("plm").run(chain).outcome()).isInstanceOf(Outcome.Ended.class);
    }
}
