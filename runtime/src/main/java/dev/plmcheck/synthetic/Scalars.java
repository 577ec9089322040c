package dev.plmcheck.synthetic;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** Makes strings and numbers that fit a schema. Where the schema is silent, a field's name says what is likely. */
final class Scalars {
    private static final List<String> WORDS =
            List.of("amber birch cedar delta ember fjord grove heron iris juniper kelp lotus".split(" "));
    private static final Pattern FLAG = Pattern.compile("(is|has|can)_.*|.*(ok|success|available|valid|active|done)");
    private static final Pattern WHOLE = Pattern.compile("(.*_)?(id|count|total|quantity|age|year|index|size|pages?)");
    private static final Pattern REAL =
            Pattern.compile(".*(price|amount|cost|score|rating|balance|temp(erature)?|lat|lon|rate|distance)");
    private static final int SPAN = 100;
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 12, 1);

    private Scalars() {}

    static String likelyType(String name) {
        if (FLAG.matcher(name).matches()) {
            return "boolean";
        }
        return WHOLE.matcher(name).matches() ? "integer" : REAL.matcher(name).matches() ? "number" : "string";
    }

    static String word(RandomGenerator random) {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    static String string(JsonNode schema, String name, RandomGenerator random) {
        LocalDate day = FIRST_DAY.plusDays(random.nextInt(90));
        String clock = String.format(Locale.ROOT, "%02d:%02d:00", random.nextInt(24), random.nextInt(60));
        String word = word(random);
        String text =
                switch (schema.path("format").asText(name.replaceFirst(".*_", ""))) {
                    case "date" -> day.toString();
                    case "date-time" -> day + "T" + clock + "Z";
                    case "at", "timestamp" -> day + "T" + clock;
                    case "time" -> clock + "Z";
                    case "email" -> word + "@example.com";
                    case "uri", "url" -> "https://example.com/" + word;
                    case "uuid" -> new UUID(random.nextLong(), random.nextLong()).toString();
                    default -> word + " " + word(random);
                };
        String padded = text + "x".repeat(Math.max(0, schema.path("minLength").asInt() - text.length()));
        return padded.substring(
                0,
                Math.max(0, Math.min(padded.length(), schema.path("maxLength").asInt(Integer.MAX_VALUE))));
    }

    /** Small and positive if it may be, so that a program can count up to it and divide by it. */
    static JsonNode number(JsonNode schema, boolean whole, RandomGenerator random) {
        double scale = whole ? 1 : 100;
        double low = Math.max(
                Math.ceil(schema.path("minimum").asDouble(Double.NEGATIVE_INFINITY) * scale),
                Math.floor(schema.path("exclusiveMinimum").asDouble(Double.NEGATIVE_INFINITY) * scale) + 1);
        double high = Math.min(
                Math.floor(schema.path("maximum").asDouble(Double.POSITIVE_INFINITY) * scale),
                Math.ceil(schema.path("exclusiveMaximum").asDouble(Double.POSITIVE_INFINITY) * scale) - 1);
        double from = Math.max(low, Math.min(1, high - SPAN * scale + 1));
        double steps = Math.max(0, Math.min(high - from, SPAN * scale - 1));
        long value = (long) from + random.nextLong((long) steps + 1);
        return whole ? LongNode.valueOf(value) : DoubleNode.valueOf(value / scale);
    }
}
