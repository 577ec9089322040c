package dev.plmcheck.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFileTest {
    @TempDir
    Path folder;

    @Test
    void aProgramAloneGetsTheStandardTools() {
        Case alone = CaseFile.of(write("a.py", "result = 1\n")).read();

        assertThat(alone.name()).isEqualTo("a");
        assertThat(alone.toolbox()).isSameAs(Toolbox.STANDARD);
        assertThat(alone.inputs()).isEqualTo(Json.object());
    }

    @Test
    void aScriptedToolAnswersFromItsTable() {
        Tool search = read("""
                {"tools": {"search": {"effect": "snapshot", "latencyMs": 300, "responses": [
                    {"args": ["cats"], "value": ["a"]},
                    {"args": ["dogs"], "error": "not found"}]}}}
                """).toolbox().fixtures().get().tools().get(0);

        assertThat(search.effect()).isEqualTo(Effect.SNAPSHOT);
        assertThat(search.latencyMs(search("cats"))).isEqualTo(300);
        assertThat(Response.of(search, search("cats"))).isEqualTo(new Response.Value(Json.parse("[\"a\"]")));
        assertThat(Response.of(search, search("dogs"))).isEqualTo(new Response.Failed("not found"));
        assertThat(Response.of(search, search("owls")).toString()).contains("has no scripted response");
    }

    @Test
    void aCaseOverridesItsFoldersDefaultsKeyByKey() {
        write("plmcheck.json", """
                {"inputs": {"a": 1, "b": 2}, "tools": {"x": {"effect": "read"}, "y": {"effect": "read"}}}
                """);
        Case merged = read("""
                {"inputs": {"b": 3}, "tools": {"y": {}}, "expect": {"exception": "KeyError", "line": 2}}
                """);

        assertThat(merged.inputs()).isEqualTo(Json.parse("{\"a\": 1, \"b\": 3}"));
        assertThat(merged.toolbox().effects()).containsEntry("x", Effect.READ).containsEntry("y", Effect.WRITE);
        assertThat(merged.expectation()).contains(new Expectation.Raises("KeyError", 2));
    }

    @Test
    void extensionsInCapitalsChangeNothing() {
        write("trip.PY", "result = inputs\n");
        write("plmcheck.JSON", "{\"inputs\": {\"a\": 1}}");
        Path settings = write("trip.JSON", "{\"inputs\": {\"b\": 2}}");

        assertThat(CaseFile.list(folder)).containsExactly(CaseFile.of(settings));
        Case trip = CaseFile.of(settings).read();
        assertThat(trip.name()).isEqualTo("trip");
        assertThat(trip.inputs()).isEqualTo(Json.parse("{\"a\": 1, \"b\": 2}"));
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        assertThat(read("\uFEFF{\r\n\"inputs\": {\"é\": 1}\r\n}").inputs()).isEqualTo(Json.parse("{\"é\": 1}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"input": 1}                             | 1:2: unknown key "input"; the keys here are inputs, tools, expect
            [1]                                      | 1:1: the file must be an object, not an array
            {"tools": {"t": {"effect": "pure"}}}     | 1:18: tools.t.effect must be one of snapshot, read, write, not "pure"
            {"tools": {"t": {"latencyMs": -1}}}      | 1:18: tools.t.latencyMs must be a whole number
            {"tools": {"t": {"responses": [{}]}}}    | 1:32: a response needs either "value" or "error"
            {"expect": {"result": 1, "line": 2}}     | 1:2: expect needs either
            {"format": 99, "novelty": 1}             | 1:2: saved in format 99 by a later plmcheck
            {"inputs": }                             | 1:12: malformed JSON
            """)
    void aFaultIsReportedAtItsPlace(String json, String message) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(folder.resolve("a.json") + ":" + message);
    }

    @Test
    void listingDescendsSkipsHiddenFilesAndReadsNothing() {
        write("b.py", "");
        write("b.json", "not JSON");
        write("a dir/c.py", "");
        write(".venv/d.py", "");
        write("._b.py", "");

        assertThat(CaseFile.list(folder)).extracting(CaseFile::name).containsExactly("a dir/c", "b");
    }

    @Test
    void aShellsStarGivesEachCaseOnce() {
        List<Path> star = List.of(write("a.json", "{}"), write("a.py", ""), write("plmcheck.json", "{}"), folder);

        assertThat(CaseFile.listAll(star)).extracting(CaseFile::name).containsExactly("a");
    }

    private Case read(String json) {
        write("a.json", json);
        return CaseFile.of(write("a.py", "")).read();
    }

    private Path write(String name, String text) {
        TextFiles.write(folder.resolve(name), text);
        return folder.resolve(name);
    }

    private static Request search(String query) {
        return new Request("search", Json.array().add(query), Json.object());
    }
}
