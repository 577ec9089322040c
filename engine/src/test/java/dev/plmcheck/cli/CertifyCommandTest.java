package dev.plmcheck.cli;

import static dev.plmcheck.cli.Invocation.plmcheck;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real servers, as a user would certify them. */
@Tag("external")
class CertifyCommandTest {
    private static final Path EXAMPLES = Path.of("..", "examples", "certify");

    @TempDir
    Path folder;

    @Test
    void theMemoryServerLosesOverlappingEntities() {
        JsonNode certificate = certify(EXAMPLES.resolve("memory.json"), 0);

        assertThat(certificate.get("tools"))
                .hasSize(9)
                .allMatch(tool -> tool.get("calls").asInt() > 0);
        assertThat(claim(certificate, "create_entities", "overlap-safe")
                        .get("reason")
                        .asText())
                .contains("leave a state", "none reports an error");
        assertThat(tool(certificate, "read_graph").get("effect").asText()).isEqualTo("read");
        assertThat(certificate.at("/programs/earlyCalls").asInt()).isPositive();
    }

    @Test
    void theFilesystemServerKeepsItsHints() {
        JsonNode certificate = certify(EXAMPLES.resolve("filesystem.json"), 0);

        assertThat(certificate.get("tools"))
                .hasSize(14)
                .allMatch(tool -> !tool.at("/claims/read-only/verdict").asText().equals("untested"));
        assertThat(claim(certificate, "write_file", "idempotent").get("verdict").asText())
                .isEqualTo("held");
    }

    @Test
    void pythonFunctionsAreCertifiedAndThenRunUnderPlm() throws IOException {
        assertThat(claim(certify(EXAMPLES.resolve("shop.json"), 1), "quote", "read-only")
                        .get("sequence")
                        .toString())
                .contains("hold=True");
        String saved = folder.resolve("out.json").toString();
        Path program = Files.writeString(
                folder.resolve("p.py"),
                "a = price('book')\nb = stock('pen')\nbuy('pen')\nresult = [a, b, stock('pen')]\n");

        assertThat(plmcheck("certify", EXAMPLES.resolve("shop.json"), "--replay", saved)
                        .status())
                .isEqualTo(1);
        assertThat(plmcheck("run", program, "--certificate", saved, "--pass", "plm")
                        .out())
                .contains("[21, 5, 4]");
        assertThat(plmcheck("check", program, "--certificate", saved, "--out", folder)
                        .status())
                .isZero();
    }

    @Test
    void twoCommandsCertifyAServerOverHttp() throws Exception {
        Files.writeString(folder.resolve("server.mjs"), TextFiles.resource(getClass(), "counter-server.mjs"));
        Files.writeString(folder.resolve("package.json"), "{}");
        assertThat(start("npm", "install", "--silent", "@modelcontextprotocol/sdk@1.32.3", "zod@4")
                        .waitFor())
                .isZero();
        Process server = start("node", "server.mjs");
        try {
            String url = "http://127.0.0.1:" + server.inputReader(UTF_8).readLine() + "/mcp";
            Path config = folder.resolve("counter.json");
            assertThat(plmcheck("certify", config, "--init", "--allow-writes", url)
                            .status())
                    .isZero();
            JsonNode certificate = certify(config, 1);

            assertThat(claim(certificate, "count", "read-only").get("verdict").asText())
                    .isEqualTo("held");
            assertThat(claim(certificate, "peek", "read-only").get("sequence").toString())
                    .contains("bump");
            assertThat(claim(certificate, "add", "overlap-safe").get("verdict").asText())
                    .isEqualTo("refuted");
        } finally {
            server.destroyForcibly();
        }
    }

    private Process start(String... command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }

    private JsonNode certify(Path config, int status) {
        Path json = folder.resolve("out.json");
        Invocation run = plmcheck("certify", config, "--out", folder, "--json", json);
        assertThat(run.status()).as("%s", run).isEqualTo(status);
        return Json.read(json);
    }

    private static JsonNode tool(JsonNode certificate, String name) {
        return certificate
                .get("tools")
                .valueStream()
                .filter(tool -> tool.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static JsonNode claim(JsonNode certificate, String tool, String claim) {
        return tool(certificate, tool).get("claims").get(claim);
    }
}
