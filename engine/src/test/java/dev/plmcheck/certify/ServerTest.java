package dev.plmcheck.certify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
    private static final String QUICKLY = "\"trials\": 3, \"settleMs\": 0, \"programs\": 0, \"timeoutSeconds\": 2";

    @TempDir
    Path folder;

    @Test
    void aServerThatNothingResetsIsCertifiedOverHttp() throws IOException {
        try (NoteServer server = new NoteServer()) {
            Certificate certificate =
                    certify(server.listen(), "[\"notes\", \"add\", \"whoami\", \"fetch\", \"refuse\"]");
            String saved = Files.readString(CertificateFiles.save(certificate, folder, "notes"));

            assertThat(certificate.tool("notes").effect())
                    .as(CertificateText.of(certificate, true))
                    .isEqualTo(Effect.READ);
            assertThat(grounds(certificate, "add", Claim.OVERLAP_SAFE))
                    .contains("leave a state", "none reports an error");
            assertThat(grounds(certificate, "whoami", Claim.STABLE)).contains("<secret>");
            assertThat(grounds(certificate, "fetch", Claim.STABLE)).contains("no value may be made up for url");
            assertThat(grounds(certificate, "refuse", Claim.STABLE)).contains("every call was rejected", "not today");
            assertThat(server.called).doesNotContain("wipe", "fetch");
            assertThat(server.heardACancellation()).isTrue();
            assertThat(saved).doesNotContain(NoteServer.TOKEN);

            server.version = "2";
            assertThatThrownBy(() -> RealTools.certified(folder.resolve("notes.certificate.json")))
                    .hasMessageContaining("notes 1 has changed to notes 2");
        }
    }

    @Test
    void aDraftCallsNothingAndLeavesSecretsWhereTheyAre() throws IOException {
        try (NoteServer server = new NoteServer()) {
            Path settings = Files.writeString(
                    folder.resolve("client.json"), "{\"mcpServers\": {\"n\": " + server.listen() + "}}");
            Path draft = folder.resolve("new folder/notes.json");

            assertThat(ConfigDraft.write(draft, List.of(settings.toString()), Optional.empty(), Map.of(), false))
                    .hasSize(6)
                    .containsEntry("notes", true)
                    .containsEntry("add", false)
                    .containsEntry("wipe", false);
            assertThat(server.called).isEmpty();
            assertThat(draft).content().doesNotContain(NoteServer.TOKEN);
            assertThatThrownBy(() -> ConfigDraft.write(draft, List.of("x"), Optional.empty(), Map.of(), false))
                    .hasMessageContaining("already exists");
        }
    }

    @Test
    void wrongCredentialsAreNamed() throws IOException {
        try (NoteServer server = new NoteServer()) {
            String entry = server.listen().replace(NoteServer.TOKEN, "another");
            assertThatThrownBy(() -> certify(entry, "[\"notes\"]"))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("HTTP 401");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "crash, exited with status 3",
        "hang, did not answer tools/call within 2 s",
        "junk, The first such line: looking it up..."
    })
    void aFaultyServerGetsAClearErrorAndTheOtherVerdictsAreKept(String fault, String error) throws IOException {
        ObjectNode entry = Json.object()
                .put(
                        "command",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        entry.set("args", Json.of(List.of("-XX:TieredStopAtLevel=1", NoteServer.class.getName(), fault)));
        entry.putObject("env")
                .put("CLASSPATH", System.getProperty("java.class.path"))
                .put("API_KEY", NoteServer.TOKEN);

        Certificate certificate = certify(entry.toString(), "[\"wipe\", \"refuse\"]");

        assertThat(certificate.errors())
                .singleElement()
                .asString()
                .contains(error)
                .doesNotContain(NoteServer.TOKEN);
        assertThat(certificate.tool("wipe").effect()).isEqualTo(Effect.WRITE);
        assertThat(grounds(certificate, "refuse", Claim.STABLE)).contains("not today");
        assertThat(ProcessHandle.current().children().flatMap(child -> child.info().commandLine().stream()))
                .noneMatch(line -> line.contains(NoteServer.class.getName()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{}| []| a server needs either",
                "{\"command\": \"plmcheck-no-such-command\"}| []| cannot start plmcheck-no-such-command",
                "{\"command\": \"${PLMCHECK_UNSET}\"}| []| PLMCHECK_UNSET is not set",
                "{\"python\": \"missing.py\"}| []| no such file",
                "{\"command\": \"x\"}| {\"a\": {\"effect\": \"pure\"}}| must be one of snapshot, read, write"
            })
    void aBadConfigIsNamedWithItsPlace(String server, String tools, String error) {
        assertThatThrownBy(() -> certify(server, tools))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("config.json:1:", error);
    }

    private Certificate certify(String server, String tools) throws IOException {
        Path config = Files.writeString(
                folder.resolve("config.json"), "{\"server\": %s, \"tools\": %s, %s}".formatted(server, tools, QUICKLY));
        return Certifier.of(Config.read(config)).certify(1, step -> {});
    }

    private static String grounds(Certificate certificate, String tool, Claim claim) {
        return CertificateText.grounds(certificate.tool(tool), claim);
    }
}
