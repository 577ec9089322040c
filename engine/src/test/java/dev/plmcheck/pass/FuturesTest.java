package dev.plmcheck.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Corpus;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.pass.futures.PromptContexts;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuturesTest {
    private static final Bench FUTURES = Bench.of("futures");

    @Test
    void theCorpusPinsWhereItAgreesAndHowItDiffers() {
        assertThat(Corpus.cases().stream()
                        .filter(program -> program.name().startsWith("futures/"))
                        .collect(Collectors.toMap(Case::name, FuturesTest::verdict)))
                .isEqualTo(Map.of(
                        "futures/agrees_on_a_branch", "equivalent",
                        "futures/agrees_on_a_method", "equivalent",
                        "futures/agrees_on_concatenation", "equivalent",
                        "futures/differs_in_type", "VALUE",
                        "futures/differs_in_identity", "VALUE",
                        "futures/differs_in_a_late_error", "EXCEPTION",
                        "futures/differs_in_an_error_never_seen", "EXCEPTION",
                        "futures/differs_in_mutation_visibility", "MUTATION"));
    }

    @Test
    void concatenationAndComparisonDoNotWait() {
        Run run = FUTURES.run("""
                text = "a " + echo("pen")
                same = text == "a pen"
                other = echo("book")
                result = other if same else None
                """);

        assertThat(((Outcome.Ended) run.outcome()).result().asText()).isEqualTo("book");
        assertThat(run.trace().elapsedMs()).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({
        "new,    200, <a><b><c>",
        "copy,   200, <hi a><hi b><hi c>",
        "same,   400, <hi a><hi a b><hi a b c>",
        "resume, 400, <a><a b><a b c>"
    })
    void newAndCopyOverlapWhileSameAndResumeKeepTheirOrder(String context, long millis, String seen) {
        Run run = FUTURES.with(PromptContexts.TOOLBOX).run("""
                gen.same("hi")
                result = gen.CONTEXT("a") + gen.CONTEXT("b") + gen.CONTEXT("c")
                """.replace("CONTEXT", context));

        assertThat(((Outcome.Ended) run.outcome()).result().asText()).isEqualTo(seen);
        assertThat(run.trace().elapsedMs()).isEqualTo(millis);
    }

    private static String verdict(Case program) {
        return FUTURES.divergence(program.source())
                .map(divergence -> divergence.facet().name())
                .orElse("equivalent");
    }
}
