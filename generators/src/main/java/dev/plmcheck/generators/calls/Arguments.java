package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** A tool's JSON Schema as jqwik arbitraries. A value that can't be made is missing, and so is whatever needs it. */
final class Arguments {
    /** Past this depth nothing optional is made, so that a recursive schema ends. */
    private static final int DEEP = 5;

    private static final int TOO_DEEP = 16;
    private static final int MAX_ITEMS = 100;

    private final Signature tool;
    private final Supplied supplied;
    private final boolean reader;
    private final int reuse;
    private final Consumer<String> lacking;

    /**
     * @param reuse how many times in ten to take a value seen before, if one fits
     * @param lacking told of each parameter for which the user would have to supply a value
     */
    Arguments(Signature tool, Supplied supplied, boolean reader, int reuse, Consumer<String> lacking) {
        this.tool = tool;
        this.supplied = supplied;
        this.reader = reader;
        this.reuse = reuse;
        this.lacking = lacking;
    }

    Arbitrary<JsonNode> keywords(Seen seen) {
        Schema root = Schema.of(tool.schema());
        root.node().put("type", "object");
        return value(root, "", seen, 0);
    }

    private Arbitrary<JsonNode> value(Schema schema, String name, Seen seen, int depth) {
        List<JsonNode> pinned = tool.values().get(name);
        List<Schema> alternatives = schema.alternatives();
        if (depth > TOO_DEEP) {
            return missing();
        } else if (pinned != null
                && (!schema.type().equals("array") || pinned.get(0).isArray())) {
            return Arbitraries.of(pinned);
        } else if (schema.node().has("const")) {
            return harmless(Stream.of(schema.get("const")), name);
        } else if (schema.node().has("enum")) {
            return harmless(schema.get("enum").valueStream(), name);
        } else if (!alternatives.isEmpty()) {
            return Arbitraries.of(alternatives).flatMap(chosen -> value(chosen, name, seen, depth + 1));
        }
        return switch (schema.type()) {
            case "null" -> Arbitraries.just(NullNode.instance);
            case "boolean" -> Arbitraries.of(BooleanNode.FALSE, BooleanNode.TRUE);
            case "array" -> array(schema, name, seen, depth);
            case "object" ->
                seenOr(List.of(seen.records()), Arbitraries.just(seen), Math.min(reuse, 6))
                        .flatMap(focus -> object(schema, focus, depth));
            default ->
                Place.of(name, schema, tool)
                        .map(place -> place(place, schema, name, seen))
                        .orElseGet(() -> scalar(schema, name, seen));
        };
    }

    private Arbitrary<JsonNode> object(Schema schema, Seen seen, int depth) {
        Set<String> required = schema.required();
        Map<String, JsonNode> properties = new LinkedHashMap<>();
        schema.get("properties").forEachEntry(properties::put);
        required.forEach(name -> properties.putIfAbsent(name, Json.object()));
        JsonNode others = schema.get("additionalProperties");
        if (properties.isEmpty() && depth > 0 && others.asBoolean(true)) {
            Words.NAMES.stream().limit(2).forEach(name -> properties.put(name, others));
        }
        List<String> names = List.copyOf(properties.keySet());
        Predicate<String> needed =
                name -> required.contains(name) || tool.values().containsKey(name);
        List<Arbitrary<JsonNode>> values = new ArrayList<>();
        properties.forEach((name, property) -> {
            Arbitrary<JsonNode> value = Arbitraries.lazy(() -> value(schema.at(property), name, seen, depth + 1));
            values.add(needed.test(name) ? value : depth > DEEP ? missing() : Arbitraries.oneOf(missing(), value));
        });
        return all(values).map(drawn -> {
            ObjectNode object = Json.object();
            for (int i = 0; i < drawn.size(); i++) {
                if (!drawn.get(i).isMissingNode()) {
                    object.set(names.get(i), drawn.get(i));
                } else if (needed.test(names.get(i))) {
                    return drawn.get(i);
                }
            }
            return object;
        });
    }

    private Arbitrary<JsonNode> array(Schema schema, String name, Seen seen, int depth) {
        JsonNode tuple = schema.get(schema.get("items").isArray() ? "items" : "prefixItems");
        int fewest = Math.min(Math.max(schema.get("minItems").asInt(0), tuple.size()), MAX_ITEMS);
        int most = depth > DEEP || tuple.isArray()
                ? fewest
                : schema.get("maxItems").asInt(MAX_ITEMS);
        return Arbitraries.of(1, 1, 1, 1, 2, 2, 3, reader ? 6 : 1)
                .map(size -> Math.max(fewest, Math.min(size, most)))
                .flatMap(size -> all(IntStream.range(0, size)
                        .mapToObj(i -> schema.at(tuple.has(i) ? tuple.get(i) : schema.get("items")))
                        .map(item -> value(describedAs(schema, item), name, seen, depth + 1))
                        .toList()))
                .map(items -> schema.get("uniqueItems").asBoolean()
                        ? items.stream().distinct().toList()
                        : items)
                .map(items -> items.size() < fewest || items.stream().anyMatch(JsonNode::isMissingNode)
                        ? MissingNode.getInstance()
                        : Json.array().addAll(items))
                // Emptied afterwards, so that a list whose items can't be made is never passed off as tested.
                .flatMap(list -> reader && fewest == 0 && list.isArray()
                        ? Arbitraries.<JsonNode>frequency(Tuple.of(9, list), Tuple.of(1, Json.array()))
                        : Arbitraries.just(list));
    }

    /** A list's description is usually all that says what its items are. */
    private static Schema describedAs(Schema list, Schema item) {
        item.node()
                .putIfAbsent(
                        "description", TextNode.valueOf(list.get("description").asText()));
        return item;
    }

    private Arbitrary<JsonNode> scalar(Schema schema, String name, Seen seen) {
        Arbitrary<JsonNode> made =
                switch (schema.type()) {
                    case "integer", "number" -> Numbers.of(schema, name, reader);
                    case "string" -> Texts.of(schema, tool.description(), reader);
                    default ->
                        Arbitraries.oneOf(
                                Texts.of(schema, tool.description(), reader), Numbers.of(schema, name, reader));
                };
        Predicate<JsonNode> usable =
                value -> schema.admits(value) && !value.asText().startsWith(Place.SCRATCH);
        List<JsonNode> offered = new ArrayList<>(schema.suggestions().stream()
                .filter(usable)
                .filter(value -> !(value.isTextual() && Place.isNamedBy(value.asText())))
                .toList());
        tool.samples()
                .forEach(sample -> offered.addAll(
                        sample.findValues(name).stream().filter(schema::admits).toList()));
        // A number seen elsewhere may be a time or a size, and ruinous as a count.
        List<List<JsonNode>> earlier = seen.like(
                name,
                usable.and(value -> Math.abs(value.doubleValue()) <= 1000
                        || Words.stems(name).contains("id")));
        return seenOr(earlier, seenOr(List.of(offered), made, 3), reuse).map(value -> noted(value, name));
    }

    private Arbitrary<JsonNode> place(Place place, Schema schema, String name, Seen seen) {
        List<JsonNode> allowed = new ArrayList<>(supplied.places(tool, name, place, reader));
        boolean scratch = place == Place.PATH && supplied.scratch();
        if (scratch) {
            allowed.addAll(Supplied.scratchPaths());
        }
        if (allowed.isEmpty()) {
            return missing().map(value -> noted(value, name));
        }
        Predicate<JsonNode> usable = value -> allowed.contains(value) || (scratch && Place.isInScratch(value.asText()));
        return seenOr(seen.like(name, usable.and(schema::admits)), Arbitraries.of(allowed), reuse);
    }

    /** A server's own list of values may name places too. */
    private Arbitrary<JsonNode> harmless(Stream<JsonNode> values, String name) {
        List<JsonNode> kept = values.filter(value -> !value.isTextual()
                        || !Place.isNamedBy(value.textValue())
                        || (Place.named(name).isEmpty()
                                && value.textValue().matches("\\w+[./][\\w.]+")
                                && !value.textValue().matches(".*\\.(com|org|net|io|dev|local|internal|\\d+)")))
                .toList();
        return kept.isEmpty() ? missing().map(value -> noted(value, name)) : Arbitraries.of(kept);
    }

    private JsonNode noted(JsonNode value, String name) {
        if (value.isMissingNode()) {
            lacking.accept(name);
        }
        return value;
    }

    /** So many times in ten, something from the tiers, of which the first is the likeliest. */
    private static <T> Arbitrary<T> seenOr(List<List<T>> tiers, Arbitrary<T> otherwise, int tenths) {
        if (tiers.isEmpty() || tiers.get(0).isEmpty() || tenths == 0) {
            return otherwise;
        }
        Arbitrary<T> seen = seenOr(tiers.subList(1, tiers.size()), Arbitraries.of(tiers.get(0)), 3);
        return Arbitraries.integers()
                .between(0, 9)
                .withDistribution(RandomDistribution.uniform())
                .flatMap(roll -> roll < tenths ? seen : otherwise);
    }

    private static Arbitrary<List<JsonNode>> all(List<Arbitrary<JsonNode>> values) {
        return values.isEmpty()
                ? Arbitraries.just(List.of())
                : Combinators.combine(values).as(List::copyOf);
    }

    private static Arbitrary<JsonNode> missing() {
        return Arbitraries.just(MissingNode.getInstance());
    }
}
