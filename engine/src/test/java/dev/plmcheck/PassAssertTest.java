package dev.plmcheck;

import static dev.plmcheck.PlmAssertions.assertThatPass;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.plmcheck.SamplePasses.Drop;
import dev.plmcheck.SamplePasses.Identity;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PassAssertTest {
    private static final String TWO_READS = """
            book = lookup("book")
            pen = lookup("pen")
            """;

    @Test
    void aCorrectPassIsEquivalent() {
        assertThatPass("plm").isEquivalentOn(TWO_READS).leavesUnchanged("x = 1").doesNotDivergeOn("x = 1");
    }

    @Test
    void aPassIsCheckedOnACaseFileAndOnGeneratedPrograms() {
        assertThatPass("plm").isEquivalentOnCases(Path.of("src/test/plm/good/independent_reads.py"));
        assertThatThrownBy(() -> assertThatPass(new Drop()).withSeed(7).isEquivalentOnGenerated(20))
                .hasMessageContaining("of seed 7");
    }

    @Test
    void aFailureShowsTheReducedProgramAndWhatDiffers() {
        assertThatThrownBy(() -> assertThatPass(new Drop()).as("my pass").isEquivalentOn("""
                        unused = 1
                        print("100%")
                        """))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("[my pass] Drop changed behaviour: writes or output")
                .hasMessageContaining("1  print(")
                .hasMessageNotContaining("unused");
    }

    @Test
    void aPassThatChangesNothingIsNotEquivalent() {
        assertThatThrownBy(() -> assertThatPass(new Identity()).isEquivalentOn(TWO_READS))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("inconclusive", "the pass changed no program");
    }

    @Test
    void theOtherAssertionsCanFail() {
        assertThatThrownBy(() -> assertThatPass("plm").leavesUnchanged(TWO_READS))
                .hasMessageContaining("left unchanged");
        assertThatThrownBy(() -> assertThatPass("plm").divergesOn(TWO_READS, Facet.VALUE))
                .hasMessageContaining("Expected a finding");
    }

    @Test
    void programsGetTheGivenInputsAndTools() {
        assertThatPass(new Drop())
                .withInputs("{\"to\": \"Ada\"}")
                .withTools(Tool.of("send", Effect.WRITE, request -> IntNode.valueOf(1)))
                .divergesOn("send(inputs['to'])", Facet.EFFECT);
    }

    @Test
    void aProgramThatDoesNotParseIsNotBlamedOnThePass() {
        assertThatThrownBy(() -> assertThatPass("plm").isEquivalentOn(TWO_READS, "x = ("))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("program 2:1: syntax error");
    }
}
