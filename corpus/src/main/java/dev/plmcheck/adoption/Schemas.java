package dev.plmcheck.adoption;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.adoption.Usage.Hint;
import dev.plmcheck.text.Json;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Writes down, as a JSON Schema, a value that would stand up to some uses. */
final class Schemas {
    private static final int MAX_POSITIONS = 20;

    private final List<Usage> uses;

    private Schemas(List<Usage> uses) {
        this.uses = uses;
    }

    static ObjectNode of(Usage usage) {
        return new Schemas(List.of(usage)).schema();
    }

    private ObjectNode schema() {
        ObjectNode schema = Json.object();
        if (has(Hint.CUT) && has(Hint.TESTED)) {
            return schema.put("type", "null");
        } else if (has(Hint.OBJECT) || has(Hint.MAPPING)) {
            return object(schema);
        } else if (has(Hint.STRING)) {
            return string(schema);
        } else if (has(Hint.ARRAY)
                || has(Hint.ITERATED)
                || (has(Hint.SIZED) && examples(JsonNode::isTextual).isEmpty())) {
            return array(schema);
        } else if (has(Hint.INTEGER)) {
            return schema.put("type", "integer").put("maximum", 5).put("minimum", 1);
        } else if (has(Hint.NUMBER) || !examples(JsonNode::isNumber).isEmpty()) {
            return withExamples(schema.put("type", "number"), "examples", examples(JsonNode::isNumber));
        } else if (!examples(JsonNode::isTextual).isEmpty()) {
            return string(schema);
        } else if (!examples(JsonNode::isBoolean).isEmpty()) {
            return schema.put("type", "boolean");
        } else if (has(Hint.ORDERED)) {
            return schema.put("type", "number");
        } else if (has(Hint.TESTED)) {
            schema.putArray("anyOf").add(Json.object()).addObject().put("type", "null");
        }
        return schema;
    }

    private ObjectNode object(ObjectNode schema) {
        ObjectNode properties = schema.put("type", "object").putObject("properties");
        ArrayNode required = Json.array();
        for (String key : keys(".")) {
            Schemas field = has(Hint.MAPPING) ? parts(Set.of(key, Usage.VALUE)::contains) : parts(key::equals);
            properties.set(key.substring(1), field.schema());
            if (!field.has(Hint.OPTIONAL)) {
                required.add(key.substring(1));
            }
        }
        if (required.size() < properties.size()) {
            schema.set("required", required);
        }
        return has(Hint.MAPPING)
                ? schema.set("additionalProperties", parts(Usage.VALUE::equals).schema())
                : schema;
    }

    private ObjectNode array(ObjectNode schema) {
        List<String> positions = keys("#");
        int length = positions.stream()
                .mapToInt(key -> Integer.parseInt(key.substring(1)) + 1)
                .max()
                .orElse(0);
        schema.put("type", "array");
        if (has(Hint.CUT) || parts(Usage.ITEM::equals).has(Hint.CUT)) {
            return schema.put("maxItems", 0);
        } else if (keys(Usage.ITEM).isEmpty() && (has(Hint.UNPACKED) || positions.size() > 1)) {
            ArrayNode row = schema.putArray("prefixItems");
            for (int i = 0; i < Math.min(length, MAX_POSITIONS); i++) {
                row.add(parts(("#" + i)::equals).schema());
            }
            return schema;
        }
        ObjectNode items =
                parts(key -> key.equals(Usage.ITEM) || key.startsWith("#")).schema();
        if (items.path("type").asText("string").equals("string") && !items.has("examples")) {
            withExamples(items, "examples", examples(JsonNode::isTextual));
        }
        int sought = items.findValues("examples").stream()
                .mapToInt(JsonNode::size)
                .max()
                .orElse(0);
        // A loop that goes on until a result is empty must meet an empty one.
        int least = has(Hint.TESTED) ? length > 1 ? length : 0 : Math.max(2, Math.max(length, sought));
        return schema.put("minItems", Math.min(least, MAX_POSITIONS)).set("items", items);
    }

    private ObjectNode string(ObjectNode schema) {
        if (keys(Usage.CONTENT).isEmpty()) {
            schema.put("type", "string");
            return withExamples(schema, has(Hint.FORMATTED) ? "enum" : "examples", examples(JsonNode::isTextual));
        }
        return schema.put("type", "string")
                .set("contentSchema", parts(Usage.CONTENT::equals).schema());
    }

    private static ObjectNode withExamples(ObjectNode schema, String keyword, List<JsonNode> examples) {
        return examples.isEmpty() ? schema : schema.set(keyword, Json.array().addAll(examples));
    }

    private boolean has(Hint hint) {
        return uses.stream().anyMatch(use -> use.hints.contains(hint));
    }

    private List<JsonNode> examples(Predicate<JsonNode> kind) {
        return uses.stream()
                .flatMap(use -> use.examples.stream())
                .filter(kind)
                .distinct()
                .toList();
    }

    private List<String> keys(String prefix) {
        return uses.stream()
                .flatMap(use -> use.parts.keySet().stream())
                .filter(key -> key.startsWith(prefix))
                .distinct()
                .toList();
    }

    private Schemas parts(Predicate<String> wanted) {
        return new Schemas(uses.stream()
                .flatMap(use -> use.parts.entrySet().stream())
                .filter(part -> wanted.test(part.getKey()))
                .map(part -> part.getValue())
                .toList());
    }
}
