package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.text.Json;
import java.util.List;
import java.util.Set;

/** Something that a program can call. On the real clock, calls overlap, and a cancelled one is interrupted. */
public interface Tool {
    /** How long a simulated call takes unless its tool says otherwise. */
    int DEFAULT_LATENCY_MS = 100;

    /** The name that programs use. It may be dotted: {@code apis.mail.search}. */
    String name();

    default Effect effect() {
        return Effect.WRITE;
    }

    /** Answers one call. Any exception reaches the program as a {@code ToolError}. */
    JsonNode call(Request request) throws Exception;

    /** How long this call takes on the virtual clock. */
    default long latencyMs(Request request) {
        return DEFAULT_LATENCY_MS;
    }

    /** How many requests it takes in one round trip. Reads that start early together are sent in batches of this size. */
    default int batchSize() {
        return 1;
    }

    /** Answers a batch of two or more, in order. Any exception fails them all. */
    default List<Response> callAll(List<Request> requests) throws Exception {
        return requests.stream().map(request -> Response.of(this, request)).toList();
    }

    /** The JSON Schema of the keyword arguments. Its {@code examples} are whole calls that are known to be good. */
    default JsonNode schema() {
        return Json.object();
    }

    /** What the tool claims besides the claims behind its effect. */
    default Set<Claim> promises() {
        return Set.of();
    }

    default Tool withSchema(String json) {
        return new DescribedTool(this, Json.read(json, "the schema of " + name()), promises());
    }

    default Tool promising(Claim... claims) {
        return new DescribedTool(this, schema(), Set.copyOf(List.of(claims)));
    }

    /** The working part of a tool. */
    interface Body {
        JsonNode call(Request request) throws Exception;
    }

    static Tool of(String name, Effect effect, Body body) {
        return new Tool() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Effect effect() {
                return effect;
            }

            @Override
            public JsonNode call(Request request) throws Exception {
                return body.call(request);
            }
        };
    }
}
