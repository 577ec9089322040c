package dev.plmcheck.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class CaseFormatTest {
    private static final Path FOLDER = Path.of("target", "mangled-cases");
    private static final JsonNode WHOLE = Json.parse("""
            {"inputs": {"n": 1},
             "tools": {"search": {"effect": "snapshot", "latencyMs": 300, "batchSize": 2,
                                  "responses": [{"args": ["cats"], "value": []}, {"kwargs": {"q": 1}, "error": "no"}],
                                  "otherwise": {"value": 0}}},
             "expect": {"exception": "KeyError", "line": 2}}
            """);

    @Property(seed = "1", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void aMangledCaseIsRefusedAtAPlaceOrElseSurvivesBeingSaved(@ForAll("mangled") JsonNode settings) {
        CaseFile file = CaseFile.of(FOLDER.resolve("a.py"));
        TextFiles.write(file.path(), "result = 1\n");
        TextFiles.write(file.settingsPath(), Json.pretty(settings));
        Case read;
        try {
            read = file.read();
        } catch (BadInput refusal) {
            assertThat(refusal).hasMessageMatching(".*a\\.json:\\d+:\\d+: .+");
            return;
        }
        file.write(read);

        assertThat(CaseFormat.write(file.read())).isEqualTo(CaseFormat.write(read));
    }

    /** The case with one field replaced or removed. */
    @Provide
    Arbitrary<JsonNode> mangled() {
        List<String> fields = new ArrayList<>();
        addFields("", WHOLE, fields);
        Arbitrary<String> values = Arbitraries.of("", "null", "true", "-1", "2.5", "1e30", "\"read\"", "[0]", "{}");
        return Combinators.combine(Arbitraries.of(fields), values).as((field, value) -> {
            JsonNode copy = WHOLE.deepCopy();
            ObjectNode parent = (ObjectNode) copy.at(field.substring(0, field.lastIndexOf('/')));
            String name = field.substring(field.lastIndexOf('/') + 1);
            if (value.isEmpty()) {
                parent.remove(name);
            } else {
                parent.set(name, Json.parse(value));
            }
            return copy;
        });
    }

    private static void addFields(String path, JsonNode node, List<String> fields) {
        node.forEachEntry((name, value) -> {
            fields.add(path + "/" + name);
            addFields(path + "/" + name, value, fields);
        });
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            addFields(path + "/" + i, node.get(i), fields);
        }
    }
}
