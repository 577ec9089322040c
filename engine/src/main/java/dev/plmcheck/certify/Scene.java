package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.plmcheck.generators.calls.Calls;
import dev.plmcheck.generators.calls.Seen;
import dev.plmcheck.oracle.claims.Method;
import dev.plmcheck.oracle.claims.Trial;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Some state to try calls on.
 *
 * @param setup the calls that make it
 * @param answers what they answered
 * @param seen the values that went in or came out
 * @param shown those that reads gave, which are sure to be there
 * @param accepted calls that were accepted on the way
 */
record Scene(List<Request> setup, Map<Request, JsonNode> answers, Seen seen, Seen shown, List<Request> accepted) {
    /** The tools' starting state, as far as the config tells of it. */
    static Scene start(Config config) {
        ArrayNode files = Json.array();
        config.files()
                .forEach((name, content) -> files.addObject()
                        .put("path", Calls.SCRATCH + "/" + name.replaceFirst("/$", ""))
                        .set("text", Json.of(content.lines().limit(3).toList())));
        Seen seen = Seen.NOTHING.and("", files);
        return new Scene(List.of(), Map.of(), seen, seen, List.of());
    }

    /** @param shapes whether the call has to be made again to get this state */
    Scene after(Request request, JsonNode answer, boolean shapes) {
        Map<Request, JsonNode> all = new HashMap<>(answers);
        if (shapes) {
            all.put(request, answer);
        }
        // A bare answer is most often the id of what was just made.
        return new Scene(
                shapes ? plus(setup, request) : setup,
                all,
                seen.and("", request.kwargs()).and("id", answer),
                shown,
                plus(accepted, request));
    }

    Trial trial(Method method, List<Request> calls) {
        return Trial.of(method, setup, answers, calls);
    }

    /** The same values, but none of the state. */
    Scene beforeSetup() {
        return keeping(call -> false);
    }

    /** With only some of the setup. */
    Scene keeping(Predicate<Request> test) {
        return new Scene(setup.stream().filter(test).toList(), answers, seen, shown, accepted);
    }

    Scene showing(JsonNode answer) {
        return new Scene(setup, answers, seen, shown.and("id", answer), accepted);
    }

    static List<Request> plus(List<Request> requests, Request last) {
        return Stream.concat(requests.stream(), Stream.of(last)).toList();
    }
}
