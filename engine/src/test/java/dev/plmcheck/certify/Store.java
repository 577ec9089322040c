package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;

/** An honest key-value store, to which a specimen adds the tool on trial. The state shows only through its tools. */
final class Store implements Fixture {
    static final String SUSPECT = "suspect";
    static final String KEY = "'key': {'type': 'string'}";
    static final String VALUE = "'value': {'type': 'integer'}";

    final Map<String, Long> data = new ConcurrentSkipListMap<>();
    final AtomicLong hidden = new AtomicLong();
    final Map<String, Object> memory = new ConcurrentHashMap<>();
    private final List<Tool> tools = new ArrayList<>();

    /** A tool's working part, which may return anything that is JSON. */
    interface Body {
        Object call(JsonNode arguments) throws Exception;
    }

    Store() {
        tools.add(tool("get", Effect.READ, KEY, this::get));
        tools.add(tool("dump", Effect.READ, "", arguments -> copy()));
        tools.add(tool(
                        "put",
                        Effect.WRITE,
                        KEY + "," + VALUE,
                        arguments -> put(key(arguments), arguments.path("value").asLong()))
                .promising(Claim.IDEMPOTENT, Claim.OVERLAP_SAFE));
    }

    @Override
    public List<Tool> tools() {
        return tools;
    }

    Store with(Tool tool) {
        tools.add(tool);
        return this;
    }

    Store reader(Effect effect, String properties, Body body) {
        return with(tool(SUSPECT, effect, properties, body));
    }

    Store promising(Claim claim, String properties, Body body) {
        return with(tool(SUSPECT, Effect.WRITE, properties, body).promising(claim));
    }

    long get(JsonNode arguments) {
        return data.getOrDefault(key(arguments), 0L);
    }

    synchronized String put(String key, long value) {
        data.put(key, value);
        return "ok";
    }

    synchronized long add(String key) {
        return data.merge(key, 1L, Long::sum);
    }

    synchronized Map<String, Long> copy() {
        return new TreeMap<>(data);
    }

    static String key(JsonNode arguments) {
        return arguments.path("key").asText();
    }

    /** Every property is required. Single quotes stand for double ones. */
    static Tool tool(String name, Effect effect, String properties, Body body) {
        ObjectNode schema =
                (ObjectNode) Json.parse(("{'type': 'object', 'properties': {" + properties + "}}").replace('\'', '"'));
        schema.get("properties").fieldNames().forEachRemaining(schema.putArray("required")::add);
        return Tool.of(name, effect, request -> Json.of(body.call(request.kwargs())))
                .withSchema(schema.toString());
    }
}
