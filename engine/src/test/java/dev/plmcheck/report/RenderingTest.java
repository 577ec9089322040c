package dev.plmcheck.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.oracle.Fact;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenderingTest {
    @Test
    void aFindingReadsAsAProgramItsFactsAndItsRewrite() {
        String text = FindingText.of(
                SampleFinding.with(
                        new Fact("log", "[]", "[1]"), new Fact("raised", "ToolError at 2", "ToolError at 2")),
                SampleFinding.REPLAY);

        assertThat(text).isEqualTo("""
                sink.py changed behaviour: mutation visibility

                  1  log = []
                  2  x = lookup("book")   <- fails in this world
                  3  log.append(1)

                                 sequential       rewritten
                  log            []               [1]
                  raised         ToolError at 2   ToolError at 2

                  rewritten as     log = []
                                 - x = lookup("book")
                                   log.append(1)
                                 + x = lookup("book")

                  found in       program 3
                  replay         plmcheck check out/sink.py
                """);
    }

    @Test
    void wideFactsAreSetOneAboveTheOther() {
        String wide = "x".repeat(60);

        assertThat(FindingText.of(SampleFinding.with(new Fact("log", wide, "[1]")), Replay.NONE))
                .contains("  log            sequential   " + wide + "\n                 rewritten    [1]\n");
    }

    @Test
    void aProgramsTextSteersNeitherTheTerminalNorThePage() {
        var finding = SampleFinding.with(new Fact("<b>", "\u001b[2J", "<script>alert(1)</script>"));

        assertThat(FindingText.of(finding, Replay.NONE)).contains("\\x1b[2J").doesNotContain("\u001b");
        assertThat(new HtmlReport(List.of(SampleFinding.check(finding)), List.of()).render())
                .contains("&lt;script&gt;")
                .doesNotContain("<script");
    }

    @Test
    void thePageDrawsBothRunsToOneScaleAndListsCertificates() {
        var certificate =
                new HtmlReport.Table("Tools", List.of("tool", "stable"), List.of(List.of("search", "refuted")));

        assertThat(new HtmlReport(List.of(SampleFinding.check(SampleFinding.with())), List.of(certificate)).render())
                .contains(
                        "left: 0%; width: 50%",
                        "left: 25%; width: 75%", "early, discarded", "data-verdict=\"refuted\">refuted");
    }

    @Test
    void aCommandsWordsSurviveTheShell() {
        assertThat(ShellWords.join(List.of("a/b.py", "two words", "it's", "$HOME", "")))
                .isEqualTo("a/b.py 'two words' 'it'\\''s' '$HOME' ''");
    }
}
