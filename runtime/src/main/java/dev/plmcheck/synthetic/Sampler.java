package dev.plmcheck.synthetic;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.ToolError;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes one value that fits a JSON Schema, of the sort that lets a program go on: small, and rarely empty. */
public final class Sampler {
    /** Past this depth or this many values, a value has only what its schema requires, which ends a recursive one. */
    private static final int FULL_DEPTH = 10;

    private static final int FULL_VALUES = 2000;
    private static final int MAX_DEPTH = 40;
    private static final int MAX_VALUES = 100_000;
    private static final int USUAL_ITEMS = 3;
    /** Results run out at this page or offset, so that a loop that pages through them ends. */
    private static final int LAST_PAGE = 3;

    private static final Pattern PAGING = Pattern.compile("page(_?(index|num(ber)?|no))?|offset|skip");

    private final JsonNode root;
    private final Request request;
    private final SplittableRandom random;
    private int values;

    /** Where a value stands: under which name, how deep, and at which index of the nearest array, or else -1. */
    private record Place(String name, int depth, int index) {
        Place under(String key) {
            return new Place(key.replaceAll("(?<=[a-z])[A-Z]", "_$0").toLowerCase(Locale.ROOT), depth + 1, index);
        }

        Place at(int position) {
            return new Place(name.replaceFirst("s$", ""), depth + 1, position);
        }
    }

    private Sampler(JsonNode root, Request request, long seed) {
        this.root = root;
        this.request = request;
        random = new SplittableRandom(seed);
    }

    /** A response to the request. Throws {@link ToolError} if the schema allows only vast ones. */
    public static JsonNode response(JsonNode schema, Request request, long seed) {
        return new Sampler(schema, request, seed).value(schema, new Place(request.tool(), 0, -1));
    }

    private JsonNode value(JsonNode unsettled, Place place) {
        if (++values > MAX_VALUES || place.depth() > MAX_DEPTH) {
            throw new ToolError("the schema of " + request.tool() + " requires too large a response");
        }
        JsonNode schema = Schema.settle(unsettled, root, random);
        JsonNode examples = schema.path("examples");
        if (schema.has("const")) {
            return schema.get("const");
        } else if (!schema.path("enum").isEmpty()) {
            return pick(schema.get("enum"), place);
        } else if (!examples.isEmpty() && (place.index() < 0 ? !oneIn(4) : place.index() < examples.size())) {
            return pick(examples, place);
        }
        return switch (type(schema, place)) {
            case "object" -> object(schema, place);
            case "array" -> array(schema, place);
            case "integer" -> Scalars.number(schema, true, random);
            case "number" -> Scalars.number(schema, false, random);
            case "boolean" ->
                BooleanNode.valueOf(place.name().matches(".*(error|failed|more|next).*") ? oneIn(4) : !oneIn(3));
            case "null" -> NullNode.instance;
            default ->
                TextNode.valueOf(
                        schema.has("contentSchema")
                                ? value(schema.get("contentSchema"), place.under(""))
                                        .toString()
                                : Scalars.string(schema, place.name(), random));
        };
    }

    private static String type(JsonNode schema, Place place) {
        if (schema.has("properties") || schema.has("items") || schema.has("prefixItems")) {
            return schema.path("type").asText(schema.has("properties") ? "object" : "array");
        }
        return schema.path("type").asText(Scalars.likelyType(place.name()));
    }

    /** The items of an array take each choice in turn, so that a search among them succeeds. */
    private JsonNode pick(JsonNode choices, Place place) {
        return choices.get(place.index() < 0 ? random.nextInt(choices.size()) : place.index() % choices.size());
    }

    private ObjectNode object(JsonNode schema, Place place) {
        ObjectNode object = Json.object();
        for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
            String key = property.getKey();
            boolean required = schema.path("required").valueStream().anyMatch(name -> key.equals(name.asText()));
            boolean omitted = schema.has("required") && (key.startsWith("err") ? !oneIn(8) : oneIn(8));
            if (required || !(omitted || isBare(place))) {
                object.set(key, value(property.getValue(), place.under(key)));
            }
        }
        JsonNode others = schema.path("additionalProperties");
        if (others.isObject() && !isBare(place)) {
            // A program that looks a key up is likely to have asked about it.
            Stream<String> asked = Stream.concat(
                            request.args().valueStream(), request.kwargs().valueStream())
                    .flatMap(argument -> argument.isArray() ? argument.valueStream() : Stream.of(argument))
                    .filter(JsonNode::isTextual)
                    .map(JsonNode::textValue)
                    .limit(2 * USUAL_ITEMS);
            Stream.concat(asked, Stream.of(Scalars.word(random), Scalars.word(random)))
                    .filter(key -> !schema.path("properties").has(key))
                    .forEach(key -> object.set(key, value(others, place.under(""))));
        }
        return object;
    }

    private ArrayNode array(JsonNode schema, Place place) {
        JsonNode first = schema.path(schema.path("items").isArray() ? "items" : "prefixItems");
        boolean empty = isBare(place) || (place.index() < 0 && isPastLastPage()) || oneIn(6);
        int usual = !first.isEmpty() ? first.size() : empty ? 0 : 1 + random.nextInt(USUAL_ITEMS);
        int length = Math.max(
                schema.path("minItems").asInt(),
                Math.min(usual, schema.path("maxItems").asInt(usual)));
        ArrayNode array = Json.array();
        for (int i = 0; i < length; i++) {
            array.add(value(
                    first.has(i) ? first.get(i) : schema.path("items"), first.has(i) ? place.under("") : place.at(i)));
        }
        return array;
    }

    private boolean isBare(Place place) {
        return place.depth() >= FULL_DEPTH || values > FULL_VALUES;
    }

    private boolean isPastLastPage() {
        return request.kwargs()
                .propertyStream()
                .anyMatch(keyword -> PAGING.matcher(keyword.getKey()).matches()
                        && keyword.getValue().asLong() >= LAST_PAGE);
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
