package dev.plmcheck;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.plmcheck");

    @Test
    void modulesDependOnlyOnTheRuntimeAndTheEngineOnAll() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("runtime")
                .definedBy(module("runtime"))
                .layer("oracle")
                .definedBy(module("oracle"))
                .layer("generators")
                .definedBy(module("generators"))
                .layer("corpus")
                .definedBy(module("corpus"))
                .layer("engine")
                .definedBy(module("engine"))
                .whereLayer("runtime")
                .mayNotAccessAnyLayer()
                .whereLayer("oracle")
                .mayOnlyAccessLayers("runtime")
                .whereLayer("generators")
                .mayOnlyAccessLayers("runtime")
                .whereLayer("corpus")
                .mayOnlyAccessLayers("runtime")
                .check(ALL);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.plmcheck.(*)..").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void passesToolsAndTheHostKnowNothingOfTheGuest() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.plmcheck.pass..", "dev.plmcheck.tool..", "dev.plmcheck.host..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.plmcheck.guest..", "org.graalvm..")
                .check(ALL);
    }

    @Test
    void theCampaignKnowsNothingOfItsFronts() {
        noClasses()
                .that()
                .resideInAPackage("dev.plmcheck.campaign..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.plmcheck", "dev.plmcheck.cli..", "dev.plmcheck.junit..", "dev.plmcheck.report..")
                .check(ALL);
    }

    @Test
    void onlyTheCommandLineNeedsTheLibrariesThatUsersDoNotGet() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.plmcheck.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "me.tongfei..", "dev.plmcheck.cli..")
                .check(ALL);
    }

    @Test
    void theCommandLineNeedsNoTestLibrary() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.plmcheck", "dev.plmcheck.junit..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.junit..", "org.assertj..")
                .check(ALL);
    }

    @Test
    void eachFrontHasOnePublicType() {
        assertThat(publicTypes("dev.plmcheck.cli"))
                .extracting(JavaClass::getSimpleName)
                .containsExactly("Main");
        assertThat(publicTypes("dev.plmcheck.junit"))
                .extracting(JavaClass::getSimpleName)
                .containsExactly("PlmCheckEngine");
    }

    @Test
    void aReportTypeIsPublicOnlyIfAnotherPackageUsesIt() {
        assertThat(publicTypes("dev.plmcheck.report"))
                .isNotEmpty()
                .allMatch(type -> type.getDirectDependenciesToSelf().stream()
                        .anyMatch(use -> !use.getOriginClass().getPackage().equals(type.getPackage())));
    }

    private static Stream<JavaClass> publicTypes(String name) {
        return ALL.getPackage(name).getClasses().stream()
                .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    /** The classes that come from a module's folder of classes, or from its jar. */
    private static DescribedPredicate<JavaClass> module(String name) {
        String place = ".*/(" + name + "/target/(lint/)?classes/|plmcheck-" + name + "-[^/]*\\.jar!).*";
        return DescribedPredicate.describe(
                name,
                type -> type.getSource()
                        .filter(it -> it.getUri().toString().matches(place))
                        .isPresent());
    }
}
