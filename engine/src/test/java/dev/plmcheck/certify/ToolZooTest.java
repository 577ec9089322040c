package dev.plmcheck.certify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("external") // It needs only a JDK, but mostly waits, for about a minute.
class ToolZooTest {
    /** On a busy machine these five sometimes get the wrong verdict, so only benchmarks/certify scores them. */
    private static final String STEADY =
            "^(?!writes for the empty|deletes by a random|locks out only|reads beside a write|hands out random)";

    @Test
    void everyLiarIsRefutedAndNoHonestToolIs() throws InterruptedException {
        List<ToolZooScore.Result> results = ToolZooScore.run(1, 16, STEADY);

        assertThat(results).hasSize(ToolZoo.LIARS.size() + ToolZoo.HONEST.size() - 5);
        assertThat(results).filteredOn(result -> !result.fault().isEmpty()).isEmpty();
    }
}
