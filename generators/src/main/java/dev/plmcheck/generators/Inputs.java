package dev.plmcheck.generators;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.Json;

/** The inputs that features read. */
final class Inputs {
    private Inputs() {}

    /** Only those that the source mentions, since each costs worlds. */
    static ObjectNode mentionedIn(String source) {
        ObjectNode inputs = Json.object().put("flag", true).put("n", 2).put("size", 1);
        inputs.putArray("items").add(1).add(2);
        inputs.putArray("basket").add(1);
        inputs.properties().removeIf(input -> !source.contains("inputs['" + input.getKey() + "']"));
        return inputs;
    }
}
