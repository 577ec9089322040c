package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** How a call ended. */
public sealed interface Response {
    record Value(JsonNode json) implements Response {}

    record Failed(String message) implements Response {}

    /** The value, as a tool would return it; or the error, as it would throw it. */
    default JsonNode orThrow() {
        if (this instanceof Failed failed) {
            throw new ToolError(failed.message());
        }
        return ((Value) this).json();
    }

    /** Calls the tool, and turns whatever it throws into a failure. */
    static Response of(Tool tool, Request request) {
        try {
            return new Value(tool.call(request));
        } catch (Exception e) {
            return failure(request, e);
        }
    }

    /** The same for a batch. */
    static List<Response> ofAll(Tool tool, List<Request> requests) {
        try {
            List<Response> responses = tool.callAll(requests);
            if (responses.size() != requests.size()) {
                throw new ToolError(
                        tool.name() + " gave " + responses.size() + " responses to a batch of " + requests.size());
            }
            return responses;
        } catch (Exception e) {
            return requests.stream().map(request -> failure(request, e)).toList();
        }
    }

    private static Response failure(Request request, Exception e) {
        if (e instanceof InterruptedException) {
            Thread.currentThread().interrupt();
            return new Failed(request + " was cancelled");
        }
        return new Failed(e instanceof ToolError ? String.valueOf(e.getMessage()) : e.toString());
    }
}
