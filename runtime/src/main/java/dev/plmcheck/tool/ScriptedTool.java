package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Optional;

/**
 * A tool that answers from a table.
 *
 * @param otherwise the response to any request that the table lacks
 */
public record ScriptedTool(
        String name,
        Effect effect,
        long latencyMs,
        int batchSize,
        Map<Request, Response> responses,
        Optional<Response> otherwise)
        implements Tool {
    @Override
    public JsonNode call(Request request) {
        Response response = Optional.ofNullable(responses.get(request))
                .or(() -> otherwise)
                .orElseThrow(() -> new ToolError(
                        request + " has no scripted response; add it to \"responses\", or give \"otherwise\""));
        return response.orThrow();
    }

    @Override
    public long latencyMs(Request request) {
        return latencyMs;
    }
}
