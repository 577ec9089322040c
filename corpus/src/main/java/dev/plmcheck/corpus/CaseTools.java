package dev.plmcheck.corpus;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.synthetic.Schema;
import dev.plmcheck.synthetic.SyntheticTool;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.ScriptedTool;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A case's tools.
 *
 * @param definition what a case file says under "tools" to get them; absent for tools written in Java
 */
public record CaseTools(Toolbox toolbox, Optional<JsonNode> definition) {
    public static final CaseTools STANDARD = new CaseTools(Toolbox.STANDARD, Optional.of(Json.object()));

    /** Tools that no case file can describe. */
    public static CaseTools of(Toolbox toolbox) {
        return new CaseTools(toolbox, Optional.empty());
    }

    static CaseTools read(Map<String, JsonField> definitions) {
        if (definitions.isEmpty()) {
            return STANDARD;
        }
        ObjectNode json = Json.object();
        definitions.forEach((name, definition) -> json.set(name, definition.json()));
        if (json.valueStream().anyMatch(definition -> definition.has(RecordingFormat.KEY))) {
            return new CaseTools(RecordingFormat.read(definitions), Optional.of(json));
        }
        List<Function<AtomicLong, Tool>> tools = new ArrayList<>();
        definitions.forEach((name, definition) -> tools.add(tool(name, definition)));
        Supplier<Fixture> fixtures = () -> {
            AtomicLong writes = new AtomicLong();
            List<Tool> fresh = tools.stream().map(tool -> tool.apply(writes)).toList();
            return () -> fresh;
        };
        Toolbox toolbox = new Toolbox(Toolbox.effects(fixtures.get().tools()), Toolbox.Clock.VIRTUAL, fixtures);
        return new CaseTools(toolbox, Optional.of(json));
    }

    /** The tools of definitions that this project wrote, or has already read once. */
    public static CaseTools defined(ObjectNode definitions) {
        return read(new JsonField(Path.of("tools"), JsonPointer.empty(), definitions).fields());
    }

    /** Whether the tool of this definition makes up responses. */
    public static boolean isSynthetic(JsonNode definition) {
        return !definition.has("otherwise")
                && (!definition.has("responses") || schema(definition).isPresent());
    }

    /** The key under which a definition has the schema of its responses. The second is as in MCP. */
    public static Optional<String> schema(JsonNode definition) {
        return Stream.of("returns", "outputSchema").filter(definition::has).findFirst();
    }

    /** Makes the tool for one run, given that run's digest of writes. */
    private static Function<AtomicLong, Tool> tool(String name, JsonField definition) {
        ScriptedTool script = script(name, definition);
        if (!isSynthetic(definition.json())) {
            return writes -> script;
        }
        JsonNode returns = schema(definition.json())
                .map(key -> Schema.read(definition.get(key)))
                .orElseGet(Json::object);
        long seed = definition.find("seed").map(JsonField::integer).orElse(0L);
        return writes -> new SyntheticTool(script, returns, seed, writes);
    }

    private static ScriptedTool script(String name, JsonField definition) {
        if (name.isEmpty()) {
            throw definition.fault("a tool needs a name");
        }
        definition.only(
                "effect",
                "latencyMs",
                "batchSize",
                "responses",
                "otherwise",
                "returns",
                "seed",
                "outputSchema",
                "inputSchema",
                "description");
        Map<Request, Response> responses = new HashMap<>();
        for (JsonField entry :
                definition.find("responses").map(JsonField::items).orElse(List.of())) {
            Request request = CaseFormat.request(name, entry.only("args", "kwargs", "value", "error"));
            if (responses.put(request, response(entry)) != null) {
                throw entry.fault("a second response to " + request + "; a request has one");
            }
        }
        return new ScriptedTool(
                name,
                definition.find("effect").map(it -> it.oneOf(Effect.values())).orElse(Effect.WRITE),
                definition.find("latencyMs").map(JsonField::count).orElse(Tool.DEFAULT_LATENCY_MS),
                definition.find("batchSize").map(JsonField::count).orElse(1),
                responses,
                definition.find("otherwise").map(it -> response(it.only("value", "error"))));
    }

    static Response response(JsonField entry) {
        Optional<JsonField> error = entry.find("error");
        if (error.isPresent() == entry.find("value").isPresent()) {
            throw entry.fault("a response needs either \"value\" or \"error\"");
        }
        return error.isPresent()
                ? new Response.Failed(error.get().text())
                : new Response.Value(entry.get("value").json());
    }
}
