package dev.plmcheck.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives {@code ./plmcheck} in a fresh copy, and with it the commands that the docs show. */
@Tag("external")
class LauncherTest {
    private static final Pattern SESSION = Pattern.compile("(?s)```console\n(.*?)```");

    @TempDir
    static Path scratch;

    private static Shell checkout;
    private static String firstUse;

    @BeforeAll
    static void useTwiceAtOnce() {
        checkout = Checkout.make(scratch);
        firstUse = checkout.in("..").expect(0, """
                ln -s "my checkout/plmcheck" link && echo 'result = lookup("pen")' > pen.py
                ./link run pen.py > first & ./link run pen.py > second && wait $! && cat first second
                """);
    }

    @AfterAll
    static void unlink() {
        Checkout.unlink(scratch);
    }

    @Test
    void twoFirstUsesThroughALinkShareOneQuietBuild() {
        assertThat(firstUse).isEqualTo("result = 3\ntook 100 virtual ms\n".repeat(2));
    }

    @Test
    void onlyAChangedSourceCausesABuildAndADeadLockDoesNotStopIt() {
        String build = "./plmcheck --version > /dev/null && readlink target/launcher/current";
        String before = checkout.expect(0, build);

        assertThat(checkout.expect(0, build)).isEqualTo(before);
        assertThat(checkout.expect(
                        0,
                        "touch engine/src/main/sh/plmcheck; ln -s $(bash -c 'echo $$') target/launcher/lock; " + build))
                .isNotEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Serial", "G1"})
    void aUsersCollectorReplacesTheLaunchers(String collector) {
        String check = "./plmcheck check ../pen.py --pass plm --pass prefix --help";

        assertThat(checkout.expect(0, "PLMCHECK_JAVA_OPTS=-XX:+Use" + collector + "GC " + check))
                .contains("--pass");
    }

    @Test
    void theReplayCommandWorksAsPrinted() {
        Shell elsewhere = checkout.in("examples/pass-file");
        String found = elsewhere.expect(
                1,
                "cp src/main/python/sink.py \"it's.py\" && '../../../my checkout/plmcheck' check src/test/plm --pass it*.py --python python3 --out 'my findings'");

        assertThat(elsewhere.expect(1, found.replaceFirst("(?s).*?\n  replay +([^\n]+).*", "$1")))
                .contains("it's.py changed behaviour: mutation visibility")
                .contains("found in       my findings/");
    }

    @Test
    void aKilledCampaignKeepsItsFindingsAndTheNextReplaysThem() {
        String check =
                "./plmcheck check --pass examples/pass-file/src/main/python/sink.py --out killed --python python3";
        checkout.expect(0, check + """
                 examples/pass-file/src/test/plm --keep-going --time 10m > /dev/null &
                until ls killed/*.py 2> /dev/null; do kill -0 $! || exit 1; sleep 0.2; done; kill -9 $!
                """);

        assertThat(checkout.expect(1, check)).containsPattern("found in +killed/sink-");
    }

    /** In a console block, "$ " starts a command, the lines below are its output, and "..." stands for any text. */
    @ParameterizedTest
    @ValueSource(strings = {"cli", "cases", "reports", "ci", "commands", "programs", "runtimes"})
    void theDocsShowWhatTheCommandsPrint(String page) throws IOException {
        List<String> steps = SESSION.matcher(Files.readString(checkout.folder().resolve("docs/" + page + ".md")))
                .results()
                .flatMap(block -> Pattern.compile("(?m)^\\$ ")
                        .splitAsStream(block.group(1))
                        .skip(1))
                .toList();

        assertThat(steps).isNotEmpty().allSatisfy(step -> {
            String[] commandAndOutput = step.split("\n", 2);
            String shown = Pattern.compile("\\.\\.\\.")
                    .splitAsStream(steady(commandAndOutput[1]))
                    .map(Pattern::quote)
                    .collect(Collectors.joining(".*", "(?s)", ""));
            assertThat(steady(checkout.run(commandAndOutput[0]).output())).matches(shown);
        });
    }

    /** Without the progress lines that a slow machine adds, and the padding that one long cell widens. */
    private static String steady(String output) {
        return output.replaceAll("(?m)^.* programs so far, .*\n", "")
                        .replaceAll(" +", " ")
                        .strip() + "\n";
    }
}
