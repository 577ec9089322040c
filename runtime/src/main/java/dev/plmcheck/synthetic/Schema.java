package dev.plmcheck.synthetic;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import java.util.List;
import java.util.random.RandomGenerator;

/** The parts of JSON Schema that say which of several schemas holds. */
public final class Schema {
    /** The most items, or characters, that a schema may demand. */
    private static final int MAX_LENGTH = 1000;

    private static final int MAX_REFERENCES = 16;
    private static final String[] TYPES = {"object", "array", "string", "integer", "number", "boolean", "null"};

    private Schema() {}

    /** A user's schema. Throws {@link dev.plmcheck.text.BadInput} at any part that values cannot be made from. */
    public static JsonNode read(JsonField schema) {
        check(schema, schema.json());
        return schema.json();
    }

    private static void check(JsonField schema, JsonNode root) {
        if (schema.json().isBoolean()) {
            return;
        }
        schema.fields().forEach((keyword, value) -> {
            switch (keyword) {
                case "type" -> listed(value).forEach(type -> type.oneOf(TYPES));
                case "enum", "examples" -> value.array();
                case "properties", "$defs", "definitions" ->
                    value.fields().values().forEach(part -> check(part, root));
                case "items", "prefixItems", "additionalProperties", "contentSchema", "anyOf", "oneOf", "allOf" ->
                    listed(value).forEach(part -> check(part, root));
                case "minItems", "minLength" -> {
                    if (value.count() > MAX_LENGTH) {
                        throw value.fault(keyword + " is over the limit of " + MAX_LENGTH);
                    }
                }
                case "$ref" -> {
                    if (target(root, value.text()).isMissingNode()) {
                        throw value.fault("$ref must point inside this schema, as \"#/$defs/Item\" would");
                    }
                }
                default -> {}
            }
        });
    }

    private static List<JsonField> listed(JsonField value) {
        return value.json().isArray() ? value.items() : List.of(value);
    }

    private static JsonNode target(JsonNode root, String reference) {
        return reference.equals("#") || reference.startsWith("#/") ? root.at(reference.substring(1)) : root.path(-1);
    }

    /** The schema with its references followed, one of its alternatives chosen, and its conjuncts joined. */
    static JsonNode settle(JsonNode schema, JsonNode root, RandomGenerator random) {
        ObjectNode settled = Json.object();
        join(settled, schema, root, random, new int[] {MAX_REFERENCES});
        return settled;
    }

    private static void join(
            ObjectNode into, JsonNode schema, JsonNode root, RandomGenerator random, int[] references) {
        for (var entry : schema.properties()) {
            JsonNode value = entry.getValue();
            switch (entry.getKey()) {
                case "$ref" -> {
                    if (references[0]-- > 0) {
                        join(into, target(root, value.asText()), root, random, references);
                    }
                }
                case "allOf" -> value.forEach(part -> join(into, part, root, random, references));
                case "anyOf", "oneOf" -> join(into, choose(value, random), root, random, references);
                case "properties" -> into.withObjectProperty("properties").setAll((ObjectNode) value);
                case "required" -> value.forEach(into.withArrayProperty("required")::add);
                case "type" -> into.set("type", value.isArray() ? choose(value, random) : value);
                default -> into.set(entry.getKey(), value);
            }
        }
    }

    /** Null gets a second throw, since a program goes further with a value. */
    private static JsonNode choose(JsonNode choices, RandomGenerator random) {
        int count = Math.max(1, choices.size());
        JsonNode choice = choices.path(random.nextInt(count));
        boolean isNull = choice.path("type").asText(choice.asText()).equals("null");
        return isNull ? choices.path(random.nextInt(count)) : choice;
    }
}
