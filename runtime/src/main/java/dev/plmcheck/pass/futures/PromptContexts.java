package dev.plmcheck.pass.futures;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;

/**
 * APPL's four ways to hand a prompt context to a generation, as tools. Each takes a prompt, and answers with all that
 * the model would have seen, in angle brackets. The effects alone decide which generations may overlap.
 */
public final class PromptContexts implements Fixture {
    public static final Toolbox TOOLBOX =
            new Toolbox(Toolbox.effects(new PromptContexts().tools()), Toolbox.Clock.VIRTUAL, PromptContexts::new);

    private final ObjectNode contexts = Json.object();
    private final ArrayNode callers = contexts.putArray("caller");
    private final ArrayNode resumed = contexts.putArray("resumed");

    private PromptContexts() {}

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.of("gen.new", Effect.SNAPSHOT, request -> generate(Json.array(), request)),
                Tool.of("gen.copy", Effect.READ, request -> generate(callers.deepCopy(), request)),
                Tool.of("gen.same", Effect.WRITE, request -> generate(callers, request)),
                Tool.of("gen.resume", Effect.WRITE, request -> generate(resumed, request)));
    }

    @Override
    public JsonNode state() {
        return contexts;
    }

    private static JsonNode generate(ArrayNode context, Request request) {
        List<String> seen = new ArrayList<>();
        context.add(request.argument(0, "prompt").asText()).forEach(prompt -> seen.add(prompt.asText()));
        return TextNode.valueOf("<" + String.join(" ", seen) + ">");
    }
}
