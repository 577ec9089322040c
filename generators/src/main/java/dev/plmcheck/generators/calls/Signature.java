package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/**
 * What is known of a tool's arguments before it is called.
 *
 * @param samples whole calls that the user vouches for
 * @param values by parameter name, at any depth: the only values that it may take
 * @param samplesOnly whether nothing may be made up
 */
public record Signature(
        String tool,
        String description,
        JsonNode schema,
        List<ObjectNode> samples,
        Map<String, List<JsonNode>> values,
        boolean samplesOnly) {

    /** Whether the call is still well formed, and no more dangerous, without this argument. */
    public boolean mayOmit(String parameter) {
        return !samplesOnly
                && !values.containsKey(parameter)
                && schema.has("properties")
                && !Schema.of(schema).required().contains(parameter);
    }
}
