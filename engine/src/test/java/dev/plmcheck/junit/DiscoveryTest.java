package dev.plmcheck.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClasspathRoots;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectDirectory;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectFile;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;
import static org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request;

import dev.plmcheck.PlmCheck;
import dev.plmcheck.corpus.Corpus;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.testkit.engine.EngineTestKit;

class DiscoveryTest {
    private static final String GOOD = "src/test/plm/good";
    private static final List<String> ALL = List.of("deep/again", "independent_reads", "read_after_write", "generated");

    @PlmCheck(cases = GOOD)
    static class Mine {}

    @PlmCheck(
            cases = {PlmCheck.CORPUS, GOOD},
            programs = 0)
    static class Both {}

    @Tag("slow")
    @PlmCheck(cases = {})
    abstract static class Base {}

    static class Heir extends Base {}

    @Test
    void aClassHasATestForEachCaseAndOneForGeneration() {
        assertThat(names(selectClass(Mine.class))).isEqualTo(ALL);
    }

    @Test
    void everyTestHangsUnderItsClassAndLooksLikeAMethod() {
        assertThat(tests(request().selectors(selectClass(Mine.class))))
                .isNotEmpty()
                .allSatisfy(test -> {
                    assertThat(test.getSource())
                            .contains(MethodSource.from(Mine.class.getName(), test.getDisplayName()));
                    assertThat(test.getParent().orElseThrow().getSource()).contains(ClassSource.from(Mine.class));
                });
    }

    @Test
    void aCaseNamedLikeABundledOneHidesNothing() {
        assertThat(names(selectClass(Both.class)))
                .hasSize(Corpus.cases().size() + 3)
                .doesNotHaveDuplicates()
                .contains("independent_reads", "cases/independent_reads");
    }

    @Test
    void aMethodSelectsOneTest() {
        assertThat(names(selectMethod(Mine.class, "generated"))).containsExactly("generated");
        assertThat(names(selectMethod(Mine.class, "absent"))).isEmpty();
    }

    @Test
    void eachUniqueIdSelectsWhatItNames() {
        for (DiscoverySelector suite :
                List.of(selectClass(Mine.class), selectDirectory(GOOD), selectFile(GOOD + "/deep/again.py"))) {
            TestDescriptor test = tests(request().selectors(suite)).get(0);

            assertThat(tests(request().selectors(selectUniqueId(test.getUniqueId()))))
                    .containsExactly(test);
            assertThat(names(selectUniqueId(test.getUniqueId().removeLastSegment())))
                    .isEqualTo(names(suite));
        }
    }

    @Test
    void overlappingSelectorsSelectEachTestOnce() {
        assertThat(names(selectMethod(Mine.class, "generated"), selectClass(Mine.class)))
                .containsExactlyInAnyOrderElementsOf(ALL);
    }

    @Test
    void packagesAndRootsAreScannedUnderTheClassNameFilter() throws Exception {
        Path root = Path.of(
                Mine.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        for (DiscoverySelector place : List.of(
                selectPackage("dev.plmcheck.junit"),
                selectClasspathRoots(Set.of(root)).get(0))) {
            assertThat(tests(request().selectors(place).filters(ClassNameFilter.includeClassNamePatterns(".*Mine"))))
                    .extracting(TestDescriptor::getDisplayName)
                    .isEqualTo(ALL);
        }
    }

    @Test
    void filesAndFoldersNeedNoClass() {
        assertThat(names(selectDirectory(GOOD))).isEqualTo(ALL.subList(0, 3));
        assertThat(names(selectFile(GOOD + "/read_after_write.py"))).containsExactly("read_after_write");
        assertThat(names(selectFile("pom.xml"), selectDirectory("src/main/sh"))).isEmpty();
    }

    @Test
    void theAnnotationAndTagsAreInherited() {
        assertThat(tests(request()
                        .selectors(selectClass(Base.class), selectClass(Heir.class), selectClass(Mine.class))
                        .filters(TagFilter.includeTags("slow"))))
                .extracting(test -> test.getParent().orElseThrow().getDisplayName())
                .containsExactly("Heir");
    }

    @Test
    void zeroProgramsLeavesGenerationOut() {
        assertThat(tests(request().selectors(selectClass(Mine.class)).configurationParameter("plmcheck.programs", "0")))
                .hasSize(3);
    }

    private static List<String> names(DiscoverySelector... selectors) {
        return tests(request().selectors(selectors)).stream()
                .map(TestDescriptor::getDisplayName)
                .toList();
    }

    private static List<TestDescriptor> tests(LauncherDiscoveryRequestBuilder request) {
        return EngineTestKit.discover(
                        "plmcheck",
                        request.enableImplicitConfigurationParameters(false).build())
                .getEngineDescriptor()
                .getDescendants()
                .stream()
                .filter(TestDescriptor::isTest)
                .map(TestDescriptor.class::cast)
                .toList();
    }
}
