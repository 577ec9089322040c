package dev.plmcheck.oracle.claims;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What a trial's words stand for in one run of it. An id that the setup was given when it was drawn stands for the id
 * that it is given now; and where nothing resets the tools, each made-up name stands for one never used before.
 */
final class Aliases {
    private static final Pattern WORD = Pattern.compile("[\\w-]+");
    private static final Pattern ID_FIELD = Pattern.compile("(?i).*ids?");

    private final Map<String, String> ids = new HashMap<>();
    private final Map<JsonNode, JsonNode> numbers = new HashMap<>();
    private final Map<Request, Request> sent = new HashMap<>();
    private final Set<String> names;
    private final String suffix;

    Aliases(Set<String> names, String suffix) {
        this.names = names;
        this.suffix = suffix;
    }

    /** The same so far, but what either learns or sends from now on leaves the other as it is. */
    Aliases copy() {
        Aliases copy = new Aliases(names, suffix);
        copy.ids.putAll(ids);
        copy.numbers.putAll(numbers);
        copy.sent.putAll(sent);
        return copy;
    }

    /** Equal requests stay equal, whatever is learned between them. */
    Request outward(Request request) {
        return sent.computeIfAbsent(
                request,
                drawn -> new Request(drawn.tool(), drawn.args().deepCopy(), (ObjectNode) outward("", drawn.kwargs())));
    }

    Response inward(Response response) {
        if (response instanceof Response.Failed failed) {
            return new Response.Failed(inward(failed.message()));
        }
        JsonNode json = ((Response.Value) response).json();
        // A copy, since a tool may go on changing what it returned.
        return new Response.Value(suffix.isEmpty() ? json.deepCopy() : Json.parse(inward(json.toString())));
    }

    /** Takes what differs between two answers to one request for ids. */
    void learn(String field, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.forEachEntry((key, value) -> learn(key, value, now.path(key)));
        } else if (then.isArray()) {
            // Where lists keep growing, the newest items are the run's own.
            IntStream.range(0, then.size())
                    .forEach(i -> learn(field, then.get(i), now.path(i + Math.max(0, now.size() - then.size()))));
        } else if (then.isNumber()
                && now.isNumber()
                && (field.isEmpty() || ID_FIELD.matcher(field).matches())) {
            numbers.put(then, now);
        } else if (then.isTextual() && now.isTextual()) {
            Optional<JsonNode> inner = Json.within(then.textValue());
            if (inner.isPresent()) {
                Json.within(now.textValue()).ifPresent(other -> learn(field, inner.get(), other));
            } else {
                learn(words(then.textValue()), words(now.textValue()));
            }
        }
    }

    private void learn(List<String> then, List<String> now) {
        for (int i = 0; then.size() == now.size() && i < then.size(); i++) {
            String word = then.get(i);
            if (!word.equals(now.get(i)) && (word.length() >= 8 || word.matches(".*\\d.*"))) {
                ids.put(word, now.get(i));
                if ((word + " " + now.get(i)).matches("[1-9]\\d* [1-9]\\d*")) {
                    numbers.put(Json.parse(word), Json.parse(now.get(i)));
                }
            }
        }
    }

    private JsonNode outward(String field, JsonNode json) {
        if (json.isObject()) {
            ObjectNode copy = Json.object();
            json.forEachEntry((key, value) -> copy.set(key, outward(key, value)));
            return copy;
        } else if (json.isArray()) {
            return Json.array()
                    .addAll(json.valueStream().map(item -> outward(field, item)).toList());
        } else if (json.isTextual()) {
            // A URL, a host or a path that the user gave is sent as it is.
            String text = json.textValue();
            boolean place = text.matches("(?s).*[./\\\\@:].*") && !text.startsWith("${");
            return place ? json : TextNode.valueOf(WORD.matcher(text).replaceAll(word -> outward(word.group())));
        }
        return ID_FIELD.matcher(field).matches() ? numbers.getOrDefault(json, json) : json;
    }

    private String outward(String word) {
        return names.contains(word) ? word + suffix : ids.getOrDefault(word, word);
    }

    private String inward(String text) {
        return suffix.isEmpty() ? text : text.replace(suffix, "");
    }

    static List<String> words(String text) {
        return WORD.matcher(text).results().map(word -> word.group()).toList();
    }
}
