package dev.plmcheck.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Installs a fresh copy, and uses what that gives as a user would: from the example projects, and as an archive. */
@Tag("external")
class InstallTest {
    private static final String JDKS = "dev.plmcheck.install.Checkout#jdks";

    @TempDir
    static Path scratch;

    private static Shell checkout;

    @BeforeAll
    static void install() {
        checkout = Checkout.make(scratch);
        checkout.expect(0, "mvn -B -q install -Dmaven.test.skip");
    }

    @AfterAll
    static void unlink() {
        Checkout.unlink(scratch);
    }

    @Test
    void theLibrariesComeWithSourcesAndJavadoc() {
        assertThat(checkout.expect(0, "ls ../repository/dev/plmcheck/plmcheck-{engine,runtime}/*/*.jar"))
                .containsPattern("engine-\\S+-sources.jar")
                .containsPattern("runtime-\\S+-javadoc.jar");
    }

    @ParameterizedTest
    @MethodSource(JDKS)
    void aPassFileIsGreenIfCorrectAndRedIfFaultyEvenWithReruns(String jdk, @TempDir Path outside) throws Exception {
        Shell project = example("pass-file", jdk, outside);

        String log = project.expect(0, "mvn -B test -Dplmcheck.programs=50");
        assertThat(results(project, "HoistTest")).containsExactly("audit_log", "trip", "generated");
        assertThat(log.substring(log.indexOf("T E S T S")))
                .contains("52 checked")
                .doesNotContain("WARN", "INFO:");
        assertThat(project.expect(0, "ls -A").lines()).containsExactly("pom.xml", "src", "target");
        assertThat(project.folder().resolve("target/surefire-reports/TEST-example.HoistTest.xml"))
                .content()
                .contains("plmcheck-oracle")
                .doesNotContain("picocli", "modelcontextprotocol", "progressbar");

        log = project.expect(
                1, "mvn -B test -Dtest=SinkCheck -Dplmcheck.programs=0 -Dsurefire.rerunFailingTestsCount=1");
        assertThat(results(project, "SinkCheck")).containsExactly("audit_log failure rerunFailure", "trip");

        project.expect(1, log.replaceFirst("(?s).*?\n  replay +([^\n]+).*", "$1"));
        assertThat(results(project, "SinkCheck")).containsExactly("audit_log failure");
    }

    @ParameterizedTest
    @MethodSource(JDKS)
    void aJavaPassIsGreenIfCorrectAndRedIfFaulty(String jdk, @TempDir Path outside) throws Exception {
        Shell project = example("java-pass", jdk, outside);

        project.expect(0, "mvn -B test");
        assertThat(results(project, "OverlapNeighboursTest"))
                .contains("independent_reads", "generated", "overlapsSnapshotsAndLeavesWritesAlone")
                .noneMatch(result -> result.contains(" "));

        assertThat(project.expect(1, "mvn -B test -Dtest=DropIgnoredCallsCheck"))
                .contains("DropIgnoredCalls changed behaviour");
        assertThat(results(project, "DropIgnoredCallsCheck")).containsExactly("generated failure");
    }

    @ParameterizedTest
    @MethodSource(JDKS)
    void theArchiveRunsAnywhereAndQuietly(String jdk, @TempDir Path outside) {
        Shell elsewhere = new Shell(outside, checkout.environment())
                .with("JAVA_HOME", jdk)
                .with("CHECKOUT", checkout.folder())
                .with("LC_ALL", "C");
        elsewhere.expect(0, """
                mkdir "my tools" && tar -C "my tools" -xzf "$CHECKOUT/engine/target/plmcheck-cli.tar.gz" &&
                ln -s "my tools/plmcheck/bin/plmcheck" plm && echo 'result = lookup("pen")' > caf$'\\xc3\\xa9'.py
                """);

        assertThat(elsewhere.expect(0, "./plm run caf*.py && rm caf*.py"))
                .isEqualTo("result = 3\ntook 100 virtual ms\n");
        assertThat(elsewhere.expect(0, "./plm check --programs 50"))
                .contains("plm: equivalent")
                .doesNotContain("WARN");
    }

    private static Shell example(String name, String jdk, Path outside) {
        checkout.with("OUTSIDE", outside).expect(0, "cp -R examples/" + name + "/. \"$OUTSIDE\"");
        return new Shell(outside, checkout.environment()).with("JAVA_HOME", jdk);
    }

    /** Each test in Surefire's report on a class: its name, and then whatever went amiss. */
    private static List<String> results(Shell project, String type) throws Exception {
        Path report = project.folder().resolve("target/surefire-reports/TEST-example." + type + ".xml");
        NodeList tests = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("testcase");
        List<String> results = new ArrayList<>();
        for (int i = 0; i < tests.getLength(); i++) {
            StringBuilder result = new StringBuilder(((Element) tests.item(i)).getAttribute("name"));
            for (Node child = tests.item(i).getFirstChild(); child != null; child = child.getNextSibling()) {
                if (child instanceof Element && !child.getNodeName().startsWith("system-")) {
                    result.append(' ').append(child.getNodeName());
                }
            }
            results.add(result.toString());
        }
        return results;
    }
}
