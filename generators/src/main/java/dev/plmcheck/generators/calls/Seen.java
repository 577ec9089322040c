package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The values that earlier calls took and gave, each under the name it had. They are kept in groups, one for each JSON
 * object, so that a later call can name a whole record.
 */
public final class Seen {
    public static final Seen NOTHING = new Seen(List.of());

    private static final int MAX_GROUPS = 200;
    private static final int MAX_GROUP_SIZE = 24;
    private static final int MAX_DEPTH = 12;

    /** What a tool says is taken up only if it could not be a place. */
    private static final Pattern PLAIN =
            Pattern.compile("[\\p{L}\\p{N}_#+=-][\\p{L}\\p{N} _#+=,-]{0,79}|[\\d:TZ+-]{10,25}");

    private static final Pattern ID_IN_PROSE = Pattern.compile("(?<![\\w./:-])[\\w-]*\\d[\\w-]*(?![\\w/:-]|\\.\\w)");

    private record Value(String name, Set<String> stems, JsonNode json) {
        Value(String name, JsonNode json) {
            this(name, Words.stems(name), json);
        }
    }

    private final List<List<Value>> groups;

    private Seen(List<List<Value>> groups) {
        this.groups = groups;
    }

    public static Seen in(Collection<Request> requests) {
        Seen seen = NOTHING;
        for (Request request : requests) {
            seen = seen.and("", request.kwargs());
        }
        return seen;
    }

    /** These values and the ones in {@code json}, where {@code name} stands for a value that has none of its own. */
    public Seen and(String name, JsonNode json) {
        Set<List<Value>> all = new LinkedHashSet<>(groups);
        all.add(collect(name, json, all, 0));
        all.remove(List.<Value>of());
        return new Seen(all.stream().skip(Math.max(0, all.size() - MAX_GROUPS)).toList());
    }

    public boolean hasText() {
        return groups.stream().flatMap(List::stream).anyMatch(value -> value.json.isTextual());
    }

    /** Each record on its own. */
    List<Seen> records() {
        return groups.stream().map(group -> new Seen(List.of(group))).toList();
    }

    /** The values that pass the test, in three tiers: under this very name, under a kindred one, and under any. */
    List<List<JsonNode>> like(String name, Predicate<JsonNode> test) {
        Set<String> stems = Words.stems(name);
        List<Value> fitting = groups.stream()
                .flatMap(List::stream)
                .distinct()
                .filter(value -> test.test(value.json))
                .toList();
        return Stream.<Predicate<Value>>of(
                        value -> value.name.equals(name),
                        value -> !Collections.disjoint(value.stems, stems),
                        value -> true)
                .map(tier -> fitting.stream().filter(tier).map(Value::json).toList())
                .filter(tier -> !tier.isEmpty())
                .toList();
    }

    private static List<Value> collect(String name, JsonNode json, Set<List<Value>> groups, int depth) {
        List<Value> found = new ArrayList<>();
        if (depth > MAX_DEPTH) {
            return found;
        } else if (json.isObject()) {
            json.propertyStream()
                    .limit(MAX_GROUP_SIZE)
                    .forEach(field -> found.addAll(collect(field.getKey(), field.getValue(), groups, depth + 1)));
            groups.add(found.stream().limit(MAX_GROUP_SIZE).toList());
        } else if (json.isArray()) {
            json.valueStream()
                    .limit(MAX_GROUP_SIZE)
                    .forEach(item -> found.addAll(collect(name, item, groups, depth + 1)));
        } else if (json.isNumber()) {
            found.add(new Value(name, json));
        } else if (json.isTextual()) {
            Json.within(json.textValue())
                    .ifPresentOrElse(
                            inner -> found.addAll(collect(name, inner, groups, depth + 1)),
                            () -> found.addAll(inText(name, json.textValue(), depth == 0)));
        }
        return found.stream().limit(MAX_GROUP_SIZE).toList();
    }

    private static List<Value> inText(String name, String text, boolean wholeResponse) {
        List<Value> found = new ArrayList<>();
        boolean prose = text.contains(" ") && (wholeResponse || name.equals("message"));
        if (Place.isInScratch(text) || (!prose && PLAIN.matcher(text).matches() && !Place.isNamedBy(text))) {
            found.add(new Value(name, TextNode.valueOf(text)));
        }
        if (wholeResponse || text.contains(" ")) {
            ID_IN_PROSE
                    .matcher(text.substring(0, Math.min(text.length(), 500)))
                    .results()
                    .limit(4)
                    .forEach(id -> {
                        found.add(new Value("id", TextNode.valueOf(id.group())));
                        if (id.group().matches("[1-9]\\d{0,8}")) {
                            found.add(new Value("id", Json.parse(id.group())));
                        }
                    });
        }
        return found;
    }
}
