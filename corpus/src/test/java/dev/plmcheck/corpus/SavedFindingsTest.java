package dev.plmcheck.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import dev.plmcheck.host.Failure;
import dev.plmcheck.host.World;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedFindingsTest {
    private static final Request BOOK = new Request("lookup", Json.array().add("book"), Json.object());

    @Test
    void aFindingComesBackWholeWhateverItsFoldersDefaultsSay(@TempDir Path folder) {
        TextFiles.write(folder.resolve("plmcheck.json"), "{\"inputs\": {\"x\": 1}, \"tools\": {\"t\": {}}}");
        World world = World.of(Json.object().put("odd", "\ud800")).failing(new Failure.Snapshot(BOOK));

        Path file = new SavedFindings(folder, "passes/sink.py")
                .save("mutation", Case.of("x", "# coding: latin-1\nx = 'é'\n").withWorld(world));
        Case back = CaseFile.of(file).read();

        assertThat(back.name()).matches("sink-mutation-\\p{XDigit}{8}");
        assertThat(back.source()).endsWith("x = 'é'\n");
        assertThat(back.world()).contains(world);
        assertThat(back.toolbox()).isSameAs(Toolbox.STANDARD);
    }

    @Test
    void aPassListsItsOwnFindingsOnceEach(@TempDir Path folder) {
        SavedFindings sink = new SavedFindings(folder, "sink.py");
        sink.save("value", Case.of("a", "x = 1"));
        sink.save("value", Case.of("b", "x = 1"));
        sink.save("pass-error", Case.of("c", "x = 2"));
        new SavedFindings(folder, "sink-more.py").save("value", Case.of("d", "x = 3"));

        assertThat(sink.list()).extracting(file -> file.read().source()).containsExactly("x = 2", "x = 1");
    }

    @Test
    void aFindingInTheFirstFormatStillOpens(@TempDir Path folder) {
        TextFiles.write(folder.resolve("old.py"), "");
        TextFiles.write(folder.resolve("old.json"), """
                {"format": 1, "inputs": {}, "world": {"swaps": [1], "failures": [
                    {"tool": "lookup", "args": ["book"], "kwargs": {}},
                    {"tool": "lookup", "args": ["book"], "kwargs": {}, "afterWrites": 2},
                    {"write": 3, "applied": true}]}}
                """);

        assertThat(CaseFile.of(folder.resolve("old.py")).read().world())
                .contains(new World(
                        Json.object(),
                        List.of(new Failure.Snapshot(BOOK), new Failure.Read(BOOK, 2), new Failure.Write(3, true)),
                        List.of(1)));
    }

    @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
    void anyWorldSurvivesBeingWrittenAndRead(@ForAll("worlds") World world) {
        String text = Json.pretty(WorldFormat.write(world));
        JsonField field = new JsonField(Path.of("world.json"), JsonPointer.empty(), Json.read(text, "world.json"));

        assertThat(WorldFormat.read(field, world.inputs())).isEqualTo(world);
    }

    @Provide
    Arbitrary<World> worlds() {
        Arbitrary<Integer> counts = Arbitraries.integers().between(0, 9);
        Arbitrary<Object> values = Arbitraries.oneOf(
                Arbitraries.strings(), Arbitraries.longs(), Arbitraries.doubles(), Arbitraries.of(true, 1, 1.0));
        Arbitrary<Request> requests = Combinators.combine(Arbitraries.strings(), values, values)
                .as((name, arg, keyword) -> new Request(
                        name, Json.array().add(Json.of(arg)), Json.object().set(name, Json.of(keyword))));
        Arbitrary<Failure> failures = Arbitraries.oneOf(
                requests.map(Failure.Snapshot::new),
                Combinators.combine(requests, counts).as(Failure.Read::new),
                Combinators.combine(counts, Arbitraries.of(true, false)).as(Failure.Write::new));
        return Combinators.combine(failures.list().ofMaxSize(3), counts.list().ofMaxSize(3))
                .as((failing, swaps) -> new World(Json.object(), failing, swaps));
    }
}
