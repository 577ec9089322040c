package dev.plmcheck.rewrite;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.syntax.ForeignTree;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Literal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tree as worker.py writes it: each node is {@code {kind: [fields]}}. */
final class JsonTree implements ForeignTree<JsonNode> {
    private final Map<String, List<String>> fields = new HashMap<>();

    /** {@code schema} lists each kind's fields, which vary with the version of Python. */
    JsonTree(JsonNode schema) {
        schema.properties()
                .forEach(kind -> fields.put(
                        kind.getKey(),
                        kind.getValue().valueStream().map(JsonNode::asText).toList()));
    }

    @Override
    public String kind(JsonNode object) {
        if (object.isObject()) {
            return object.isEmpty() ? "dict" : object.fieldNames().next();
        }
        return object.isArray() ? "tuple" : object.isTextual() ? "str" : "number";
    }

    @Override
    public @Nullable JsonNode field(JsonNode node, String name) {
        Map.Entry<String, JsonNode> entry = node.properties().iterator().next();
        return present(entry.getValue()
                .get(fields.getOrDefault(entry.getKey(), List.of()).indexOf(name)));
    }

    @Override
    public List<@Nullable JsonNode> items(JsonNode list) {
        if (!list.isArray()) {
            throw new InvalidSyntax(0, "expected a list, but got " + kind(list));
        }
        List<@Nullable JsonNode> items = new ArrayList<>(list.size());
        list.forEach(item -> items.add(present(item)));
        return items;
    }

    @Override
    public Object constant(JsonNode object) {
        if (object.isTextual()) {
            return object.textValue();
        } else if (object.isBoolean()) {
            return object.booleanValue();
        } else if (object.isNumber()) {
            return object.isIntegralNumber() ? object.bigIntegerValue() : (Object) object.doubleValue();
        }
        return Literal.of(kind(object), () -> object.elements().next().path(0).asText());
    }

    @Override
    public int integer(JsonNode node, String name, int otherwise) {
        JsonNode value = field(node, name);
        return value == null ? otherwise : value.asInt(otherwise);
    }

    private static @Nullable JsonNode present(@Nullable JsonNode value) {
        return value == null || value.isNull() ? null : value;
    }
}
