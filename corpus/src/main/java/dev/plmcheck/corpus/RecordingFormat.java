package dev.plmcheck.corpus;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.host.Call;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Recording;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Toolbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A real run's calls, as the "tools" of a case file. */
public final class RecordingFormat {
    static final String KEY = "recorded";

    private RecordingFormat() {}

    /**
     * The tools of a sequential run. One that answered equal requests differently, with no write between that it may
     * see, is saved as a write: only then can its answers be told apart by their order.
     */
    public static CaseTools of(Map<String, Effect> declared, List<Call> calls) {
        Map<String, Effect> effects = new LinkedHashMap<>(declared);
        Map<List<Object>, Response> firsts = new HashMap<>();
        int writes = 0;
        for (Call call : calls) {
            writes += call.effect() == Effect.WRITE ? 1 : 0;
            List<Object> key = List.of(call.request(), call.effect() == Effect.SNAPSHOT ? 0 : writes);
            Response response = Objects.requireNonNull(call.response());
            if (!effects.containsKey(call.request().tool())
                    || !firsts.computeIfAbsent(key, unseen -> response).equals(response)) {
                effects.put(call.request().tool(), Effect.WRITE);
            }
        }
        ObjectNode tools = Json.object();
        effects.forEach((name, effect) ->
                tools.putObject(name).put("effect", effect.toString()).putArray(KEY));
        writes = 0;
        for (Call call : calls) {
            Request request = call.request();
            ObjectNode entry = tools.withObjectProperty(request.tool())
                    .withArrayProperty(KEY)
                    .addObject();
            entry.<ObjectNode>set("args", request.args()).set("kwargs", request.kwargs());
            entry.put("writes", writes).put("latencyMs", (int) (call.endMs() - call.startMs()));
            if (call.response() instanceof Response.Value value) {
                entry.set("value", value.json());
            } else if (call.response() instanceof Response.Failed failed) {
                entry.put("error", failed.message());
            }
            writes += effects.get(request.tool()) == Effect.WRITE ? 1 : 0;
        }
        return CaseTools.defined(tools);
    }

    /** The recording that these tools answer from, if they do. */
    public static Optional<Recording> behind(Toolbox tools) {
        return tools.fixtures() instanceof Recording recording ? Optional.of(recording) : Optional.empty();
    }

    /** The first request that a run needed and its recording lacks, as a message. */
    public static Optional<String> gap(List<Call> calls) {
        return calls.stream()
                .filter(call -> call.fate() == Call.Fate.CLAIMED && Recording.lacks(call.request(), call.response()))
                .map(call -> call.request() + " is not in the recording at this point; record the program again")
                .findFirst();
    }

    static Toolbox read(Map<String, JsonField> definitions) {
        Map<String, Effect> effects = new LinkedHashMap<>();
        List<Recording.Entry> calls = new ArrayList<>();
        definitions.forEach((name, definition) -> {
            effects.put(
                    name,
                    definition
                            .only("effect", KEY)
                            .find("effect")
                            .map(it -> it.oneOf(Effect.values()))
                            .orElse(Effect.WRITE));
            for (JsonField entry : definition.get(KEY).items()) {
                entry.only("args", "kwargs", "writes", "latencyMs", "value", "error");
                calls.add(new Recording.Entry(
                        CaseFormat.request(name, entry),
                        entry.get("writes").count(),
                        CaseTools.response(entry),
                        entry.get("latencyMs").count()));
            }
        });
        return new Toolbox(effects, Toolbox.Clock.VIRTUAL, new Recording(effects, calls));
    }
}
