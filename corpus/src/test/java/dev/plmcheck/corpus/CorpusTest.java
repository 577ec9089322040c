package dev.plmcheck.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.text.Json;
import org.junit.jupiter.api.Test;

class CorpusTest {
    @Test
    void theBundledCasesComeWithTheirExpectations() {
        assertThat(Corpus.cases())
                .filteredOn(Case::name, "cases/independent_reads")
                .singleElement()
                .satisfies(it -> assertThat(it.expectation()).contains(new Expectation.Result(Json.of(47))));
    }
}
