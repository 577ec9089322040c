package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.github.curiousoddman.rgxgen.RgxGen;
import com.github.curiousoddman.rgxgen.config.RgxGenOption;
import com.github.curiousoddman.rgxgen.config.RgxGenProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Strings that fit a schema's format, pattern and lengths. */
final class Texts {
    private static final int MAX_LENGTH = 10_000;

    /** Strings that code tends to treat apart. Only a tool that is taken for a reader gets them. */
    private static final List<String> DARING = List.of(
            "",
            " ",
            "a",
            "A",
            "0",
            "42",
            "-1",
            "*",
            "?",
            "_x",
            "#1",
            "!x",
            "ACORN",
            "Two Words",
            " padded ",
            "é漢😀",
            "it's",
            "a,b",
            "line\nbreak",
            "x".repeat(300),
            "all",
            "null",
            "true",
            "default",
            "latest",
            "next",
            "new",
            "test",
            "tmp",
            "admin",
            "debug",
            "refresh");

    private static final Map<String, List<String>> FORMATS = Map.of(
            "date", List.of("2024-02-29", "2021-07-04", "1999-12-31"),
            "date-time", List.of("2024-02-29T12:00:00Z", "2021-07-04T08:30:00Z", "1999-12-31T23:59:59Z"),
            "time", List.of("12:00:00Z", "08:30:00Z"),
            "duration", List.of("PT1S", "P1D"),
            "uuid", List.of("00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"),
            "byte", List.of("YWNvcm4=", "YmlyY2g="));

    private Texts() {}

    /** Missing if no string can be found that fits. */
    static Arbitrary<JsonNode> of(Schema schema, String toolDescription, boolean daring) {
        List<String> usual =
                usual(schema).stream().filter(text -> !Place.isNamedBy(text)).toList();
        List<String> rare =
                new ArrayList<>(Words.quoted(schema.get("description").asText()));
        if (daring) {
            rare.addAll(Words.quoted(toolDescription));
        }
        rare.removeIf(Place::isNamedBy);
        List<Arbitrary<JsonNode>> kinds = Stream.of(usual, usual, rare, daring ? DARING : usual)
                .map(texts -> texts.stream()
                        .filter(text -> fits(schema, text))
                        .<JsonNode>map(TextNode::valueOf)
                        .toList())
                .filter(texts -> !texts.isEmpty())
                .map(Arbitraries::of)
                .toList();
        return kinds.isEmpty() ? Arbitraries.just(MissingNode.getInstance()) : Arbitraries.oneOf(kinds);
    }

    static boolean fits(Schema schema, String text) {
        int length = text.codePointCount(0, text.length());
        List<String> format = FORMATS.get(schema.get("format").asText());
        return length >= schema.get("minLength").asInt(0)
                && length <= schema.get("maxLength").asInt(Integer.MAX_VALUE)
                && (format == null || (length >= format.get(0).length() && text.matches("\\S*[\\d=]\\S*")))
                && matches(schema.get("pattern").asText(), text);
    }

    private static List<String> usual(Schema schema) {
        List<String> format = FORMATS.get(schema.get("format").asText());
        if (format != null) {
            return format;
        }
        int shortest = Math.min(schema.get("minLength").asInt(0), MAX_LENGTH);
        int longest = Math.max(0, schema.get("maxLength").asInt(MAX_LENGTH));
        List<String> names = Words.NAMES.stream()
                .map(name -> name + "-".repeat(Math.max(0, shortest - name.length())))
                .map(name -> name.substring(0, Math.min(name.length(), longest)))
                .toList();
        String pattern = schema.get("pattern").asText();
        return names.stream().anyMatch(name -> matches(pattern, name)) ? names : matching(pattern);
    }

    private static List<String> matching(String pattern) {
        try {
            var properties = new RgxGenProperties();
            RgxGenOption.INFINITE_PATTERN_REPETITION.setInProperties(properties, 8);
            RgxGen generator = RgxGen.parse(properties, pattern);
            // The same few strings each time, so that calls meet each other's state.
            Random random = new Random(0);
            return Stream.generate(() -> generator.generate(random)).limit(12).toList();
        } catch (RuntimeException unsupportedSyntax) {
            return List.of();
        }
    }

    private static boolean matches(String pattern, String text) {
        try {
            return pattern.isEmpty() || Pattern.compile(pattern).matcher(text).find();
        } catch (PatternSyntaxException onlyInJavaScript) {
            return true;
        }
    }
}
