package dev.plmcheck.certify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("external") // It needs only a JDK, but mostly waits, for about a minute.
class ToolZooTest {
    @Test
    void everyLiarIsRefutedAndNoHonestToolIs() throws InterruptedException {
        List<ToolZooScore.Result> results = ToolZooScore.run(1, 16, "");

        assertThat(results).hasSize(ToolZoo.LIARS.size() + ToolZoo.HONEST.size());
        assertThat(results).filteredOn(result -> !result.fault().isEmpty()).isEmpty();
    }
}
