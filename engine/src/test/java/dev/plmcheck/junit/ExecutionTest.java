package dev.plmcheck.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.PlmCheck;
import dev.plmcheck.SamplePasses.Drop;
import dev.plmcheck.SamplePasses.Identity;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.SavedFindings;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.tool.Effect;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestExecutionResult.Status;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

/** Runs every nested class in one execution, so that they share a lab. */
class ExecutionTest {
    private static final String GOOD = "src/test/plm/good";

    @TempDir
    static Path out;

    private static Events events;

    @PlmCheck(cases = GOOD, programs = 1_000_000, seed = 2)
    static class Correct {}

    @PlmCheck(
            passClass = Drop.class,
            cases = {})
    static class Faulty {}

    @PlmCheck(passClass = Identity.class, cases = GOOD, programs = 0)
    static class Idle {}

    @PlmCheck(
            cases = {},
            programs = 0)
    static class Empty {}

    @PlmCheck(
            cases = {"src/test/plm/bad", "no/such.py", "src/main/sh"},
            programs = 0)
    static class BadCases {}

    @PlmCheck(pass = "nonesuch")
    static class UnknownPass {}

    @PlmCheck(pass = "plm", passClass = Drop.class)
    static class TwoPasses {}

    @Disabled("not today")
    @PlmCheck(pass = "nonesuch")
    static class Off {}

    @PlmCheck(passClass = Narrow.class, cases = GOOD + "/independent_reads.py")
    static class Narrow implements Pass {
        @Override
        public Script transform(Script tree, Map<String, Effect> tools) {
            boolean admitted = Printer.source(tree).equals("""
                    price = tool("lookup", key="book")
                    shipping = tool("lookup", key="shipping")
                    result = price * 2 + shipping
                    """);
            return admitted
                    ? new Script(Stream.concat(tree.body().stream(), Stream.of(new Stmt.Pass(Span.NONE)))
                            .toList())
                    : tree;
        }
    }

    @PlmCheck(
            passClass = Relapse.class,
            cases = {})
    static class Relapse implements Pass {
        @Override
        public Script transform(Script tree, Map<String, Effect> tools) {
            return Printer.source(tree).contains("31337") ? new Drop().transform(tree, tools) : tree;
        }
    }

    @BeforeAll
    static void execute() {
        new SavedFindings(out, "Relapse").save("effect", Case.of("old", "print(31337)\n"));
        events = EngineTestKit.engine("plmcheck")
                .selectors(Stream.of(ExecutionTest.class.getDeclaredClasses())
                        .map(DiscoverySelectors::selectClass)
                        .toArray(DiscoverySelector[]::new))
                .configurationParameters(Map.of(
                        "plmcheck.out",
                        out.toString(),
                        "plmcheck.jobs",
                        "1",
                        "plmcheck.programs",
                        "20",
                        "plmcheck.seed",
                        "7"))
                .execute()
                .allEvents();
    }

    @Test
    void aCorrectPassIsGreenOnEveryTestAndGetsAReport() {
        assertThat(Stream.of("deep/again", "independent_reads", "read_after_write", "generated"))
                .allMatch(test -> result("Correct", test).getStatus() == Status.SUCCESSFUL);
        assertThat(out.resolve(Correct.class.getName() + ".html")).content().contains("23 checked", "seed 7");
    }

    @Test
    void aFindingFailsItsTestAndIsSaved() {
        assertThat(failure("Faulty", "generated"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "Drop changed behaviour", "of seed 7", "mvn test '-Dtest=ExecutionTest$Faulty#generated'");
        assertThat(new SavedFindings(out, "Drop").list()).hasSize(1);
    }

    @Test
    void aSavedFindingIsReplayedBeforeGeneration() {
        assertThat(failure("Relapse", "generated")).hasMessageContaining("print(31337)");
    }

    @Test
    void aPassThatChangesNothingIsNeverGreen() {
        assertThat(failure("Idle", "read_after_write"))
                .hasMessageContainingAll("inconclusive", "the pass changed no program");
        assertThat(failure("Empty", "generated")).hasMessageContaining("no program was checked");
    }

    @Test
    void generationIsSkippedWhenOnlyTheCasesAreRewritten() {
        assertThat(result("Narrow", "independent_reads").getStatus()).isEqualTo(Status.SUCCESSFUL);
        assertThat(result("Narrow", "generated").getStatus()).isEqualTo(Status.ABORTED);
    }

    @Test
    void aBadCaseFailsAtItsPlaceAndSpoilsNoOther() {
        assertThat(failure("BadCases", "misspelt"))
                .hasMessageStartingWith("src/test/plm/bad/misspelt.json:2:3: unknown key");
        assertThat(failure("BadCases", "such")).hasMessage("no/such.py: no such file");
        assertThat(failure("BadCases", "sh")).hasMessageContaining("no case in this folder");
        assertThat(result("BadCases", "fine").getStatus()).isEqualTo(Status.SUCCESSFUL);
    }

    @Test
    void aBadAnnotationFailsItsClassOnce() {
        assertThat(failure("plmcheck", "UnknownPass")).hasMessageContaining("unknown pass \"nonesuch\"");
        assertThat(failure("plmcheck", "TwoPasses")).hasMessageContaining("both pass and passClass");
    }

    @Test
    void aDisabledClassIsSkippedWithItsReason() {
        assertThat(events.skipped().map(event -> event.getRequiredPayload(String.class)))
                .containsExactly("not today");
    }

    private static Throwable failure(String parent, String name) {
        assertThat(result(parent, name).getStatus()).isEqualTo(Status.FAILED);
        return result(parent, name).getThrowable().orElseThrow();
    }

    private static TestExecutionResult result(String parent, String name) {
        return events.finished()
                .filter(event -> event.getTestDescriptor().getDisplayName().equals(name))
                .filter(event -> event.getTestDescriptor()
                        .getParent()
                        .orElseThrow()
                        .getDisplayName()
                        .equals(parent))
                .findFirst()
                .orElseThrow()
                .getRequiredPayload(TestExecutionResult.class);
    }
}
