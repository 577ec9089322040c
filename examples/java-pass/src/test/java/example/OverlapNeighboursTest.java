package example;

import static dev.plmcheck.PlmAssertions.assertThatPass;

import dev.plmcheck.PlmCheck;
import org.junit.jupiter.api.Test;

@PlmCheck(passClass = OverlapNeighbours.class, programs = 300)
class OverlapNeighboursTest {
    @Test
    void overlapsSnapshotsAndLeavesWritesAlone() {
        assertThatPass(new OverlapNeighbours())
                .isEquivalentOn("""
                        book = tool("lookup", "book")
                        pen = tool("lookup", "pen")
                        """)
                .leavesUnchanged("count = tool('incr', 'visits')");
    }
}
