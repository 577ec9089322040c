package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the config says of one tool. */
record ToolSettings(
        boolean call,
        Optional<Effect> effect,
        Set<Claim> require,
        List<ObjectNode> samples,
        Map<String, List<JsonNode>> values,
        boolean generate) {

    static final ToolSettings DEFAULT = new ToolSettings(true, Optional.empty(), Set.of(), List.of(), Map.of(), true);

    static ToolSettings read(JsonField entry) {
        entry.only("call", "effect", "require", "samples", "values", "generate", "note");
        ToolSettings settings = new ToolSettings(
                entry.find("call").map(JsonField::flag).orElse(true),
                entry.find("effect").map(field -> field.oneOf(Effect.values())),
                items(entry, "require")
                        .map(field -> field.oneOf(Claim.values()))
                        .collect(Collectors.toSet()),
                items(entry, "samples").map(JsonField::object).toList(),
                values(entry),
                entry.find("generate").map(JsonField::flag).orElse(true));
        if (!settings.generate && settings.samples.isEmpty()) {
            throw entry.get("generate")
                    .fault("with \"generate\": false, only \"samples\" are called, and there are none");
        }
        return settings;
    }

    static Map<String, List<JsonNode>> values(JsonField owner) {
        Map<String, List<JsonNode>> values = new HashMap<>();
        owner.find("values").map(JsonField::fields).orElse(Map.of()).forEach((parameter, list) -> {
            if (list.array().isEmpty()) {
                throw list.fault("give at least one value for " + parameter);
            }
            values.put(parameter, list.array().valueStream().toList());
        });
        return values;
    }

    private static Stream<JsonField> items(JsonField entry, String key) {
        return entry.find(key).stream().flatMap(list -> list.items().stream());
    }
}
