package dev.plmcheck.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Request;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The JSON that stands beside a program. */
public final class CaseFormat {
    /** A file that states its format is complete, and takes nothing from its folder's defaults. */
    static final String FORMAT = "format";

    private static final int VERSION = 1;

    private CaseFormat() {}

    /** A case from its program and its settings, of which the later override the earlier. */
    public static Case read(String name, Optional<Path> file, String source, List<JsonField> layers) {
        JsonNode inputs = Json.object();
        Map<String, JsonField> tools = new LinkedHashMap<>();
        for (JsonField layer : layers) {
            layer.find(FORMAT).filter(format -> format.count() > VERSION).ifPresent(format -> {
                throw format.fault("saved in format " + format.count() + " by a later plmcheck; upgrade to read it");
            });
            layer.only("inputs", "tools", "expect", "entry", "discover", "world", FORMAT);
            inputs = overlay(inputs, layer.find("inputs").map(JsonField::json).orElse(inputs));
            layer.find("tools").ifPresent(it -> tools.putAll(it.fields()));
        }
        JsonNode merged = inputs;
        return new Case(
                name,
                file,
                source,
                merged,
                CaseTools.read(tools),
                last(layers, "expect").map(CaseFormat::expectation),
                last(layers, "world").map(world -> WorldFormat.read(world, merged)),
                file.filter(unused -> last(layers, FORMAT).isEmpty()).map(unused -> setup(layers)));
    }

    /** Everything of a case but its program and its expectation, which a finding lacks. */
    public static ObjectNode write(Case saved) {
        ObjectNode json = Json.object().put(FORMAT, VERSION);
        json.set("inputs", saved.inputs());
        JsonNode tools = saved.tools()
                .definition()
                .orElseThrow(() -> new BadInput(saved.origin() + ": a case file cannot hold tools written in Java"));
        if (!tools.isEmpty()) {
            json.set("tools", tools);
        }
        saved.world().ifPresent(world -> json.set("world", WorldFormat.write(world)));
        return json;
    }

    /** The request that an object's "args" and "kwargs" describe. */
    public static Request request(String tool, JsonField call) {
        return new Request(
                tool,
                call.find("args").map(JsonField::array).orElseGet(Json::array),
                call.find("kwargs").map(JsonField::object).orElseGet(Json::object));
    }

    public static ObjectNode write(Request request) {
        ObjectNode json = Json.object().put("tool", request.tool());
        json.set("args", request.args());
        return json.set("kwargs", request.kwargs());
    }

    private static Setup setup(List<JsonField> layers) {
        Optional<JsonField> entry = last(layers, "entry");
        Optional<String> function = entry.map(JsonField::text);
        Optional<Boolean> discover = last(layers, "discover").map(JsonField::flag);
        try {
            return new Setup(function, discover);
        } catch (BadInput e) {
            throw entry.orElseThrow().fault(String.valueOf(e.getMessage()));
        }
    }

    private static JsonNode overlay(JsonNode defaults, JsonNode own) {
        return defaults instanceof ObjectNode below && own instanceof ObjectNode above
                ? below.deepCopy().setAll(above)
                : own;
    }

    private static Optional<JsonField> last(List<JsonField> layers, String key) {
        return layers.stream().flatMap(layer -> layer.find(key).stream()).reduce((earlier, later) -> later);
    }

    private static Expectation expectation(JsonField expect) {
        expect.only("result", "exception", "line");
        if (expect.find("result").isPresent() && expect.json().size() == 1) {
            return new Expectation.Result(expect.get("result").json());
        } else if (expect.find("result").isEmpty() && expect.find("exception").isPresent()) {
            return new Expectation.Raises(
                    expect.get("exception").text(),
                    expect.find("line").map(JsonField::count).orElse(0));
        }
        throw expect.fault("expect needs either \"result\", or \"exception\" and optionally \"line\"");
    }
}
