package dev.plmcheck.cli;

import static dev.plmcheck.cli.Invocation.plmcheck;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.certify.NoteServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordTest {
    @TempDir
    Path folder;

    @Test
    void aRecordingIsExploredWithNoServerAndInventsNothing() throws IOException {
        Path program = Files.writeString(folder.resolve("plan.py"), """
                before = notes()
                first, second = whoami(), whoami()
                add("milk")
                after = notes()
                again = notes()
                result = [before, after, first == second]
                """);
        Path recorded = folder.resolve("cases/plan.py");
        try (NoteServer server = new NoteServer()) {
            Path config = Files.writeString(folder.resolve("tools.json"), """
                    {"server": %s, "tools": {"notes": {"effect": "read"}, "whoami": {"effect": "read"}, "add": {}}}
                    """.formatted(server.listen()));

            Invocation run = plmcheck("run", program, "--tools", config, "--record", recorded);
            assertThat(run.out() + run.err())
                    .contains(
                            "[{\"notes\": []}, {\"notes\": [\"milk\"]}, False]",
                            "whoami answered equal requests differently");
            assertThat(folder.resolve("cases/plan.json"))
                    .content()
                    .contains("latencyMs")
                    .doesNotContain(NoteServer.TOKEN);

            assertThat(plmcheck("check", recorded, "--jobs", 1, "--out", folder).status())
                    .isZero();
            assertThat(server.called).containsOnlyOnce("add");

            Invocation live = plmcheck("check", program, "--tools", config, "--jobs", 1, "--out", folder);
            assertThat(live.status()).as(live.err()).isZero();
            assertThat(server.called).filteredOn("add"::equals).hasSize(2);
        }
        Files.writeString(recorded, "add('milk')\ntry:\n    add('milk')\nexcept ToolError:\n    pass\n");

        Invocation replay = plmcheck("run", recorded);
        assertThat(replay.status()).isEqualTo(3);
        assertThat(replay.err()).contains("add(\"milk\") is not in the recording");
    }

    @Test
    void recordingReplacesNothingButARecording() throws IOException {
        Path program = Files.writeString(folder.resolve("plan.py"), "result = 1\n");
        Path other = Files.writeString(folder.resolve("other.py"), "result = 2\n");

        assertThat(plmcheck("run", program, "--tools", "unread.json", "--record", other)
                        .err())
                .contains("is not a recording");
        assertThat(other).hasContent("result = 2");
    }
}
