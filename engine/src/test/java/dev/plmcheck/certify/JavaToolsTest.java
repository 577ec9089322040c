package dev.plmcheck.certify;

import static dev.plmcheck.PlmAssertions.assertThatTools;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.plmcheck.PlmCertify;
import dev.plmcheck.ToolsAssert;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Tool;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class JavaToolsTest {
    @TempDir
    Path folder;

    /** Its second tool says that it is a snapshot, and reads the store. */
    static final class StaleSnapshot implements Fixture {
        private final Store store = new Store();

        StaleSnapshot() {
            store.reader(Effect.SNAPSHOT, Store.KEY, store::get);
        }

        @Override
        public List<Tool> tools() {
            return store.tools();
        }
    }

    @PlmCertify(fixture = StaleSnapshot.class)
    static final class Certified {}

    @Test
    void junitHasATestForEachToolAndClaim() {
        Events tests = EngineTestKit.engine("plmcheck")
                .configurationParameter("plmcheck.out", folder.toString())
                .selectors(selectClass(Certified.class))
                .execute()
                .testEvents();

        assertThat(tests.started().count()).isEqualTo(4 * Claim.values().length + 1);
        assertThat(tests.failed().map(event -> event.getTestDescriptor().getDisplayName()))
                .containsExactly("suspect is snapshot");
        assertThat(tests.aborted().map(event -> event.getTestDescriptor().getDisplayName()))
                .contains("put is read-only");

        Path saved = folder.resolve(Certified.class.getName() + ".certificate.json");
        assertThat(Certifier.of(StaleSnapshot::new, Config.DEFAULT)
                        .replay(saved)
                        .get("suspect is not snapshot"))
                .hasValueSatisfying(again -> assertThat(again.trial().script()).hasSize(3));
    }

    @Test
    void honestToolsEarnTheirEffectsAndRunUnderPlm() {
        ToolsAssert tools = assertThatTools(Store::new)
                .keepTheirPromises()
                .earn("get", Effect.READ)
                .hold("put", Claim.IDEMPOTENT)
                .refute("get", Claim.SNAPSHOT);

        assertThat(tools.actual().proof().orElseThrow().earlyCalls()).isPositive();
        assertThatThrownBy(() -> tools.earn("put", Effect.READ)).hasMessageContaining("put is not read-only");
    }
}
