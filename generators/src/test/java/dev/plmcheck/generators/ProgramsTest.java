package dev.plmcheck.generators;

import static dev.plmcheck.generators.SharedGuest.GUEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.generators.features.Python;
import dev.plmcheck.generators.grammar.Feature;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.host.World;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Toolbox;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ProgramsTest {
    private static final Programs PROGRAMS = frozen(Programs.start(1, "", List.of()));

    private static Programs frozen(Programs programs) {
        return programs.learnsAt() == Long.MAX_VALUE ? programs : frozen(programs.learn(List.of()));
    }

    private static List<Generated> first(int count, Programs programs) {
        return LongStream.range(0, count).mapToObj(programs::get).toList();
    }

    private static Outcome run(Generated program) {
        Code code = Code.toRun(program.source(), Toolbox.STANDARD.effects());
        return GUEST.run(code, Toolbox.STANDARD, World.of(program.inputs())).outcome();
    }

    @Test
    void aProgramDependsOnlyOnItsSeedAndIndex() {
        List<Generated> inParallel =
                LongStream.range(0, 200).parallel().mapToObj(PROGRAMS::get).toList();

        assertThat(inParallel)
                .isEqualTo(first(200, frozen(Programs.start(1, "", List.of()))))
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(first(200, frozen(Programs.start(2, "", List.of()))));
    }

    @Test
    void everyProgramEndsAndMostRaiseNothing() {
        List<Outcome> outcomes = first(200, PROGRAMS.without(Set.of("slow-import"))).stream()
                .map(ProgramsTest::run)
                .toList();

        assertThat(outcomes).hasOnlyElementsOfType(Outcome.Ended.class);
        assertThat(outcomes)
                .filteredOn(outcome -> ((Outcome.Ended) outcome).uncaught() == null)
                .hasSizeGreaterThan(160);
    }

    @Test
    void everyFeatureIsReached() {
        Set<String> reached = new HashSet<>();
        first(20_000, PROGRAMS).forEach(program -> reached.addAll(program.features()));

        assertThat(Python.GRAMMAR.features().stream().map(Feature::name))
                .doesNotHaveDuplicates()
                .filteredOn(name -> !reached.contains(name))
                .containsExactly("interference/store"); // Only mutants have it.
    }

    @Test
    void programsAverageAboutThirtyLines() {
        double mean = first(1000, PROGRAMS).stream()
                .mapToLong(program -> program.source().lines().count())
                .average()
                .orElseThrow();

        assertThat(mean).isBetween(29.0, 33.0);
    }

    @Test
    void aFeatureOrTraitCanBeLeftOut() {
        String[] signs = {"tb_lineno", "__doc__", "tau"};
        Programs without = PROGRAMS.without(Set.of("line-numbers", "docstrings", "reflected/star-import"));

        assertThat(signs).allMatch(first(3000, PROGRAMS).toString()::contains);
        assertThat(signs).noneMatch(first(3000, without).toString()::contains);
    }

    @Test
    void theFirstProgramsNeedNeitherSlowImportsNorPython312() {
        assertThat(first(2000, Programs.start(1, "", List.of())))
                .allSatisfy(program -> assertThat(program.features()).doesNotContain("slow-import", "3.12"));
    }

    @Test
    void aUsersCaseIsMutatedAndKeepsItsInputs() {
        Script original = GUEST.parse("""
                log = []
                def total(prices):
                    amount = lookup(inputs["item"])
                    return amount + prices
                while not log:
                    log.append(total(1))
                """);
        Programs programs =
                PROGRAMS.without(Set.of("slow-import")).mutating(original, Json.parse("{\"item\": \"pen\"}"));

        assertThat(first(150, programs))
                .filteredOn(Generated::isMutant)
                .hasSizeGreaterThan(15)
                .allSatisfy(mutant -> {
                    assertThat(mutant.source()).contains("amount = lookup(inputs[\"item\"])");
                    assertThat(mutant.inputs().path("item").asText()).isEqualTo("pen");
                    assertThat(run(mutant)).isInstanceOf(Outcome.Ended.class);
                });
    }
}
