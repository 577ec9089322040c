package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One node of a JSON Schema, with its local {@code $ref} followed and its {@code allOf} merged. */
record Schema(ObjectNode node, JsonNode root) {
    /** References that go round in a circle are followed this far. */
    private static final int MAX_HOPS = 8;

    static Schema of(JsonNode root) {
        return new Schema(Json.object(), root).at(root);
    }

    /** A schema nested in this one. */
    Schema at(JsonNode nested) {
        ObjectNode merged = Json.object();
        merge(merged, nested, 0);
        return new Schema(merged, root);
    }

    JsonNode get(String keyword) {
        return node.path(keyword);
    }

    /** The schemas of which a value must match one: each branch, and each type of a list of types. */
    List<Schema> alternatives() {
        for (String keyword : List.of("oneOf", "anyOf", "type")) {
            if (get(keyword).isArray() && !get(keyword).isEmpty()) {
                return get(keyword)
                        .valueStream()
                        .map(branch -> {
                            ObjectNode merged = node.deepCopy().without(keyword);
                            merge(merged, branch.isTextual() ? Json.object().set("type", branch) : branch, 0);
                            return new Schema(merged, root);
                        })
                        .toList();
            }
        }
        return List.of();
    }

    /** The type, as stated or as the other keywords imply; empty if any will do. */
    String type() {
        if (node.has("type")) {
            return get("type").asText();
        } else if (node.has("properties") || node.has("required")) {
            return "object";
        } else if (node.has("items") || node.has("prefixItems")) {
            return "array";
        } else if (node.has("minimum") || node.has("maximum")) {
            return "number";
        }
        return node.has("pattern") || node.has("format") ? "string" : "";
    }

    Set<String> required() {
        return get("required").valueStream().map(JsonNode::asText).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The values that the schema itself offers. */
    List<JsonNode> suggestions() {
        return Stream.concat(get("examples").valueStream(), Stream.of(get("default"), get("example")))
                .filter(value -> !value.isMissingNode())
                .toList();
    }

    /** Whether a scalar has the right type and lies within the bounds. */
    boolean admits(JsonNode value) {
        return switch (type()) {
            case "string" -> value.isTextual() && Texts.fits(this, value.textValue());
            case "integer" -> value.isIntegralNumber() && Numbers.fits(this, value.doubleValue());
            case "number" -> value.isNumber() && Numbers.fits(this, value.doubleValue());
            case "" -> value.isValueNode();
            default -> false;
        };
    }

    private void merge(ObjectNode into, JsonNode part, int hops) {
        if (hops > MAX_HOPS) {
            return;
        }
        for (Map.Entry<String, JsonNode> keyword : part.properties()) {
            JsonNode value = keyword.getValue();
            switch (keyword.getKey()) {
                case "$ref" -> merge(into, target(value.asText()), hops + 1);
                case "allOf" -> value.forEach(each -> merge(into, each, hops + 1));
                case "$defs", "definitions" -> {}
                case "required" -> value.forEach(into.withArrayProperty("required")::add);
                case "properties" ->
                    value.properties().forEach(property -> both(into, property.getKey(), property.getValue()));
                default -> into.set(keyword.getKey(), value);
            }
        }
    }

    private static void both(ObjectNode into, String property, JsonNode schema) {
        ObjectNode properties = into.withObjectProperty("properties");
        JsonNode earlier = properties.get(property);
        properties.set(
                property,
                earlier == null
                        ? schema
                        : Json.object().set("allOf", Json.array().add(earlier).add(schema)));
    }

    /** A reference to another document is never fetched: it stands for any value. */
    private JsonNode target(String reference) {
        if (reference.equals("#") || reference.startsWith("#/")) {
            return root.at(reference.substring(1).replace("%24", "$").replace("%20", " "));
        }
        return root.findParents("$anchor").stream()
                .filter(anchored ->
                        reference.equals("#" + anchored.get("$anchor").asText()))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }
}
