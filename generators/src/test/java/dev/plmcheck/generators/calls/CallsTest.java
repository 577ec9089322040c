package dev.plmcheck.generators.calls;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "{'type': 'integer', 'exclusiveMinimum': 40, 'maximum': 50, 'multipleOf': 5}; 45|50",
                "{'type': 'number', 'exclusiveMinimum': 0.1, 'exclusiveMaximum': 0.2}; 0\\.1\\d+",
                "{'type': 'string', 'pattern': '^[A-Z]{2}-[0-9]{3}$'}; \"[A-Z]{2}-\\d{3}\"",
                "{'type': 'string', 'minLength': 9, 'maxLength': 10}; \"(\\\\n|[^\\\\]){9,10}\"",
                "{'type': 'string', 'format': 'date'}; \"\\d{4}-\\d\\d-\\d\\d\"",
                "{'type': ['null', 'boolean']}; null|true|false",
                "{'$ref': '#/$defs/colour'}; \"red\"|\"green\"",
                "{'allOf': [{'type': 'integer', 'minimum': 7}, {'maximum': 7}]}; 7",
                "{'oneOf': [{'const': 'a'}, {'$ref': '#/$defs/colour'}]}; \"(a|red|green)\"",
                "{'prefixItems': [{'const': 1}, {'const': 2}]}; \\[1,2]",
                "{'$ref': '#/$defs/tree'}; \\{.*}"
            })
    void valuesFitTheirSchema(String schema, String pattern) {
        assertThat(draw("x", schema, false, Seen.NOTHING))
                .isNotEmpty()
                .allMatch(value -> value.toString().matches(pattern));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "url; {'type': 'string', 'default': 'https://example.com'}",
                "x; {'type': 'string', 'format': 'uri'}",
                "x; {'type': 'string', 'description': 'The path to read'}",
                "x; {'enum': ['https://example.com', '/etc']}",
                "x; {'type': 'string', 'pattern': '^https://[a-z]+$'}",
                "filePaths; {'type': 'array', 'items': {'type': 'string'}}",
                "hostname; {'type': 'string'}",
                "command; {'type': 'string'}",
                "pid; {'type': 'integer'}"
            })
    void noPlaceIsMadeUp(String parameter, String schema) {
        assertThat(draw(parameter, schema, false, Seen.NOTHING)).isEmpty();
    }

    @Test
    void valuesSeenAreUsedButPlacesSeenAreNot() {
        Seen seen = Seen.NOTHING.and(
                "", Json.of(List.of("n-17", "/etc/hosts", "example.com", "${scratch}/../up", "${scratch}/a")));

        assertThat(draw("id", "{'type': 'string'}", true, seen))
                .map(JsonNode::asText)
                .contains("n-17")
                .noneMatch(text -> text.contains("/") || text.contains("example"));
        assertThat(draw("path", "{'type': 'string'}", true, seen))
                .map(JsonNode::asText)
                .contains("${scratch}/a")
                .allMatch(path -> path.startsWith("${scratch}") && !path.contains(".."));
    }

    @Property(tries = 10)
    void aSequenceIsReducedToTheCallsThatMatter(@ForAll Random random) {
        List<Request> calls = IntStream.range(0, 30)
                .mapToObj(i -> new Request("t", Json.array().add(i), Json.object()))
                .toList();
        List<Request> needed = List.of(calls.get(random.nextInt(15)), calls.get(15 + random.nextInt(15)));

        assertThat(CallReducer.reduce(
                        List.of(calls),
                        call -> Stream.empty(),
                        parts -> parts.get(0).containsAll(needed),
                        () -> false))
                .containsExactly(needed);
    }

    @Property(tries = 3)
    void callsCanBeDrawnInsideAProperty(@ForAll boolean scratch) {
        assertThat(draw("x", "{}", scratch, Seen.NOTHING))
                .isEqualTo(draw("x", "{}", scratch, Seen.NOTHING))
                .isNotEmpty();
    }

    private static List<JsonNode> draw(String parameter, String schema, boolean scratch, Seen seen) {
        JsonNode root = Json.parse("""
                {'properties': {'%1$s': %2$s}, 'required': ['%1$s'], '$defs': {
                  'colour': {'enum': ['red', 'green']},
                  'tree': {'properties': {'left': {'$ref': '#/$defs/tree'}, 'right': {'$ref': '#/$defs/tree'}}}}}
                """.formatted(parameter, schema).replace('\'', '"'));
        Calls calls =
                new Calls(List.of(new Signature("t", "", root, List.of(), Map.of(), false)), scratch, new Random(1));
        return calls.draw("t", true, seen, Calls.Aim.MIXED, 60).stream()
                .map(call -> call.kwargs().get(parameter))
                .toList();
    }
}
