package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/** A tool with a schema or promises that it doesn't give itself. */
record DescribedTool(Tool tool, JsonNode schema, Set<Claim> promises) implements Tool {
    @Override
    public String name() {
        return tool.name();
    }

    @Override
    public Effect effect() {
        return tool.effect();
    }

    @Override
    public JsonNode call(Request request) throws Exception {
        return tool.call(request);
    }

    @Override
    public long latencyMs(Request request) {
        return tool.latencyMs(request);
    }
}
