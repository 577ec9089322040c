package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;

/** How a call ended. */
public sealed interface Response {
    record Value(JsonNode json) implements Response {}

    record Failed(String message) implements Response {}

    /** Calls the tool, and turns whatever it throws into a failure. */
    static Response of(Tool tool, Request request) {
        try {
            return new Value(tool.call(request));
        } catch (ToolError e) {
            return new Failed(String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Failed(request + " was cancelled");
        } catch (Exception e) {
            return new Failed(e.toString());
        }
    }
}
