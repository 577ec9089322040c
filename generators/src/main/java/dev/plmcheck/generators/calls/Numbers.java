package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.text.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Numbers within a schema's bounds: mostly small, since a large one is often a size or a time to wait. */
final class Numbers {
    private static final List<Double> SMALL = List.of(1.0, 2.0, 3.0, 1.0, 2.0, 0.0, 4.0, 5.0, 7.0, 10.0);
    private static final List<Double> DARING = List.of(-1.0, -7.0, 13.0, 42.0, 64.0, 100.0, 101.0, 1001.0);
    private static final Pattern WAIT =
            Pattern.compile("\\b(duration|delay|sleep|wait|timeout|seconds?|secs?|ms|millis\\w*|steps)\\b");

    private Numbers() {}

    static Arbitrary<JsonNode> of(Schema schema, String name, boolean daring) {
        boolean whole = !schema.type().equals("number");
        double step = schema.get("multipleOf").asDouble(1);
        List<Double> wanted = new ArrayList<>(SMALL);
        if (!whole) {
            wanted.addAll(List.of(0.5, 2.25));
        }
        if (daring) {
            wanted.addAll(DARING);
        }
        for (String keyword : List.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")) {
            double bound = schema.get(keyword).asDouble();
            // Libraries give every integer the bounds of its machine type, which say nothing of the tool.
            if (schema.get(keyword).isNumber() && Math.abs(bound) < Integer.MAX_VALUE) {
                wanted.addAll(List.of(bound, bound + step, bound - step));
            }
        }
        wanted.add((lowest(schema) + highest(schema)) / 2);
        List<Double> fitting = wanted.stream()
                .map(number -> whole || schema.node().has("multipleOf") ? Math.rint(number / step) * step : number)
                .filter(number -> fits(schema, number))
                .toList();
        if (fitting.isEmpty()) {
            fitting = List.of(Math.ceil(lowest(schema)));
        } else if (WAIT.matcher(Words.spaced(name)).find()) {
            fitting = List.of(Collections.min(fitting, Comparator.comparing(Math::abs)));
        }
        return Arbitraries.of(fitting)
                .map(number -> number % 1 == 0 ? Json.parse(String.valueOf(number.longValue())) : Json.of(number));
    }

    static boolean fits(Schema schema, double number) {
        double multiples = number / schema.get("multipleOf").asDouble(Double.NaN);
        return number >= lowest(schema)
                && number <= highest(schema)
                && !(Math.abs(multiples - Math.rint(multiples)) > 1e-9);
    }

    private static double lowest(Schema schema) {
        JsonNode open = schema.get("exclusiveMinimum");
        double bound = open.isNumber() ? open.asDouble() : schema.get("minimum").asDouble(-1e15);
        return open.isNumber() || open.booleanValue() ? Math.nextUp(bound) : bound;
    }

    private static double highest(Schema schema) {
        JsonNode open = schema.get("exclusiveMaximum");
        double bound = open.isNumber() ? open.asDouble() : schema.get("maximum").asDouble(1e15);
        return open.isNumber() || open.booleanValue() ? Math.nextDown(bound) : bound;
    }
}
