package dev.plmcheck.oracle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Other inputs of the same types, which are likely to steer a branch the other way. */
final class Inputs {
    private Inputs() {}

    static List<JsonNode> varying(JsonNode inputs, String key) {
        List<JsonNode> variants = new ArrayList<>();
        for (JsonNode other : others(inputs.path(key))) {
            ObjectNode variant = Json.object().setAll((ObjectNode) inputs);
            variants.add(variant.set(key, other));
        }
        return variants;
    }

    private static List<JsonNode> others(JsonNode value) {
        List<JsonNode> others = new ArrayList<>();
        if (value.isBoolean()) {
            others.add(BooleanNode.valueOf(!value.booleanValue()));
        } else if (value.isIntegralNumber()) {
            others.add(IntNode.valueOf(0));
            others.add(BigIntegerNode.valueOf(value.bigIntegerValue().add(BigInteger.ONE)));
        } else if (value.isNumber()) {
            others.add(DoubleNode.valueOf(0));
            others.add(DoubleNode.valueOf(value.doubleValue() + 1));
        } else if (value.isTextual()) {
            others.add(TextNode.valueOf(""));
        } else if (value.isArray()) {
            others.add(Json.array());
        } else {
            value.fieldNames().forEachRemaining(key -> others.addAll(varying(value, key)));
        }
        others.removeIf(value::equals);
        return others;
    }
}
