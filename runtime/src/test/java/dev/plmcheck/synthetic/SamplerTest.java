package dev.plmcheck.synthetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.ToolError;
import java.time.LocalDate;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SamplerTest {
    private static JsonNode sample(String schema, long seed) {
        return Sampler.response(Json.parse(schema), new Request("tool", Json.array(), Json.object()), seed);
    }

    @Property(seed = "1", tries = 1000)
    void aNumberStaysWithinItsBounds(
            @ForAll int low, @ForAll @IntRange(min = 1, max = 500) int width, @ForAll long seed) {
        String bounds = "\"exclusiveMinimum\": " + low + ", \"maximum\": " + ((long) low + width) + "}";
        assertThat(sample("{\"type\": \"integer\", " + bounds, seed).longValue())
                .isBetween(low + 1L, (long) low + width);
        assertThat(sample("{\"type\": \"number\", " + bounds, seed).doubleValue())
                .isGreaterThan(low)
                .isLessThanOrEqualTo((double) low + width);
    }

    @Property(seed = "1", tries = 300)
    void aRecursiveSchemaGivesAFiniteValueThatFitsIt(@ForAll long seed) {
        String schema = """
                {"$ref": "#/$defs/Node", "$defs": {"Node": {
                  "allOf": [{"properties": {"day": {"type": "string", "format": "date"}}, "required": ["day"]}],
                  "required": ["kind", "code", "children"],
                  "properties": {"kind": {"enum": ["a", "b"]}, "code": {"type": "string", "minLength": 20, "maxLength": 21},
                                 "children": {"type": "array", "maxItems": 2, "items": {"$ref": "#/$defs/Node"}}}}}}
                """;
        assertFits(sample(schema, seed));
        assertThat(sample(schema, seed)).isEqualTo(sample(schema, seed));
    }

    private static void assertFits(JsonNode node) {
        assertThat(node.get("kind").textValue()).isIn("a", "b");
        assertThat(node.get("code").textValue()).hasSizeBetween(20, 21);
        assertThat(LocalDate.parse(node.get("day").textValue())).isAfter("2000-01-01");
        assertThat(node.get("children")).hasSizeLessThanOrEqualTo(2).allSatisfy(SamplerTest::assertFits);
    }

    @Example
    void aSchemaThatRequiresItselfFailsTheCall() {
        assertThatExceptionOfType(ToolError.class)
                .isThrownBy(
                        () -> sample("{\"required\": [\"next\"], \"properties\": {\"next\": {\"$ref\": \"#\"}}}", 1));
    }
}
