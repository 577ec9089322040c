package dev.plmcheck.oracle.claims;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.syntax.Literals;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What was seen, leaf by leaf, so that one field that moves by itself doesn't hide the others. */
final class View {
    private static final int SHOWN = 4;

    private final Map<Spot, String> leaves = new LinkedHashMap<>();
    private final Set<String> ignored;
    private final boolean blurred;

    /** @param ignored the names of fields to leave out */
    View(Set<String> ignored, boolean blurred) {
        this.ignored = ignored;
        this.blurred = blurred;
    }

    Map<Spot, String> leaves() {
        return leaves;
    }

    View add(String tool, String source, Response response) {
        Spot root = new Spot(tool, source, "");
        if (response instanceof Response.Failed failed) {
            leaves.put(
                    root, "ToolError(" + Literals.quote(blurred ? Blur.of(failed.message()) : failed.message()) + ")");
        } else {
            JsonNode json = ((Response.Value) response).json();
            add(root, blurred ? Blur.of(json) : json);
        }
        return this;
    }

    /** The spots at which the two differ, in the order they were seen. */
    Set<Spot> against(View other) {
        return Stream.concat(leaves.keySet().stream(), other.leaves.keySet().stream())
                .filter(spot -> !Objects.equals(leaves.get(spot), other.leaves.get(spot)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The first few of these spots, as expected here and as found in {@code actual}. */
    List<Refutation.Difference> explain(Collection<Spot> spots, View actual) {
        return spots.stream()
                .limit(SHOWN)
                .map(spot -> new Refutation.Difference(spot.toString(), at(spot), actual.at(spot)))
                .toList();
    }

    private String at(Spot spot) {
        boolean filled = leaves.keySet().stream()
                .anyMatch(other ->
                        other.source().equals(spot.source()) && other.path().startsWith(spot.path()));
        return leaves.getOrDefault(spot, filled ? "(not empty)" : "(absent)");
    }

    private void add(Spot spot, JsonNode json) {
        Optional<JsonNode> inner = json.isTextual() ? Json.within(json.textValue()) : Optional.empty();
        if (inner.isPresent()) {
            add(spot, inner.get());
        } else if (json.isObject() && !json.isEmpty()) {
            json.propertyStream()
                    .filter(field -> !ignored.contains(field.getKey()))
                    .forEach(field -> add(below(spot, "[" + Literals.quote(field.getKey()) + "]"), field.getValue()));
        } else if (json.isArray() && !json.isEmpty()) {
            for (int i = 0; i < json.size(); i++) {
                add(below(spot, "[" + i + "]"), json.get(i));
            }
        } else if (json.isTextual() && json.textValue().contains("\n")) {
            String[] lines = json.textValue().split("\n", -1);
            for (int i = 0; i < lines.length; i++) {
                if (!ignored.contains(lines[i].split("[:=]", 2)[0].strip())) {
                    add(below(spot, " line " + (i + 1)), TextNode.valueOf(lines[i]));
                }
            }
        } else {
            leaves.put(spot, Request.python(json));
        }
    }

    private static Spot below(Spot spot, String step) {
        return new Spot(spot.tool(), spot.source(), spot.path() + step);
    }
}
