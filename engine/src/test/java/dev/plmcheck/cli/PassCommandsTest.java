package dev.plmcheck.cli;

import static dev.plmcheck.cli.Invocation.plmcheck;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.pass.Passes;
import dev.plmcheck.text.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PassCommandsTest {
    private static final String SOURCE = """
            a = lookup("book")
            b = lookup("pen")
            put("total", a + b)
            result = get("total")
            """;

    @Test
    void passesListsEachBuiltInPass() {
        assertThat(plmcheck("passes").out().lines().map(line -> line.strip().split(" ", 2)[0]))
                .containsExactlyElementsOf(Passes.names());
    }

    @Test
    void explainShowsTheRewriteTheTimelinesAndTheReasons(@TempDir Path folder) throws IOException {
        Invocation explain = plmcheck("explain", Files.writeString(folder.resolve("a.py"), SOURCE), "--pass", "split");

        assertThat(explain.status()).isZero();
        assertThat(explain.out())
                .containsSubsequence(
                        "+ a = __host_materialize__(_plm_handle1)",
                        "Sequential: 400 virtual ms, 4 round trips",
                        "Rewritten: 300 virtual ms, 3 round trips",
                        "line 3",
                        "put is a write",
                        "line 4",
                        "from line 3 on");
    }

    @Test
    void aProgramOnStandardInputRunsWithOrWithoutStreaming() {
        try (Lab lab = new Lab(1)) {
            for (Optional<String> pass : List.of(Optional.<String>empty(), Optional.of("prefix"))) {
                Run run = piped(SOURCE, pass, lab);

                assertThat(((Outcome.Ended) run.outcome()).result().asInt()).isEqualTo(24);
                assertThat(run.trace().calls().get(1).early()).isEqualTo(pass.isPresent());
                assertThatThrownBy(() -> piped("a = lookup('book')\nb = (", pass, lab))
                        .isInstanceOf(BadInput.class)
                        .hasMessageStartingWith("standard input:2: syntax error");
            }
        }
    }

    private static Run piped(String source, Optional<String> pass, Lab lab) {
        return StandardInput.run(
                new ByteArrayInputStream(source.getBytes(UTF_8)),
                StandardInput.CASE,
                pass.map(name -> Contender.named(name, Optional.empty())),
                lab);
    }
}
