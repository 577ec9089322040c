package dev.plmcheck.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value in a user's JSON file. Asked for what it is not, it throws {@link BadInput} with its line and column. */
public record JsonField(Path file, JsonPointer pointer, JsonNode json) {
    /** The whole of a file. */
    public static JsonField read(Path file) {
        return new JsonField(file, JsonPointer.empty(), Json.read(file));
    }

    /** This object, which may have no keys but these. */
    public JsonField only(String... keys) {
        fields().forEach((key, field) -> {
            if (!List.of(keys).contains(key)) {
                throw field.fault("unknown key \"" + key + "\"; the keys here are " + String.join(", ", keys));
            }
        });
        return this;
    }

    public Optional<JsonField> find(String key) {
        return Optional.ofNullable(object().get(key))
                .map(value -> new JsonField(file, pointer.appendProperty(key), value));
    }

    public JsonField get(String key) {
        return find(key).orElseThrow(() -> fault(label() + " needs the key \"" + key + "\""));
    }

    public Map<String, JsonField> fields() {
        Map<String, JsonField> fields = new LinkedHashMap<>();
        object().fieldNames().forEachRemaining(key -> fields.put(key, get(key)));
        return fields;
    }

    public List<JsonField> items() {
        return IntStream.range(0, array().size())
                .mapToObj(index -> new JsonField(file, pointer.appendIndex(index), json.get(index)))
                .toList();
    }

    public ObjectNode object() {
        return (ObjectNode) expect(json.isObject(), "an object");
    }

    public ArrayNode array() {
        return (ArrayNode) expect(json.isArray(), "an array");
    }

    public String text() {
        return expect(json.isTextual(), "a string").textValue();
    }

    public boolean flag() {
        return expect(json.isBoolean(), "true or false").booleanValue();
    }

    public int count() {
        boolean whole = json.canConvertToExactIntegral() && json.canConvertToInt();
        return expect(whole && json.intValue() >= 0, "a whole number from 0 to " + Integer.MAX_VALUE)
                .intValue();
    }

    public long integer() {
        return expect(json.canConvertToExactIntegral() && json.canConvertToLong(), "a whole number")
                .longValue();
    }

    public double decimal() {
        return expect(json.isNumber(), "a number").doubleValue();
    }

    /** The choice that this string names, by {@code toString()}. */
    public <T> T oneOf(T[] choices) {
        List<String> names = Stream.of(choices).map(String::valueOf).toList();
        expect(names.contains(json.asText()), "one of " + String.join(", ", names));
        return choices[names.indexOf(json.asText())];
    }

    /** An error at this place in the file. */
    public BadInput fault(String cause) {
        return BadInput.at(file + place(), 0, cause);
    }

    private JsonNode expect(boolean holds, String kind) {
        if (!holds) {
            String found = json.isObject() ? "an object" : json.isArray() ? "an array" : json.toString();
            throw fault(label() + " must be " + kind + ", not " + found.replaceFirst("(?<=^.{40}).+", "..."));
        }
        return json;
    }

    private String label() {
        return pointer.matches() ? "the file" : pointer.toString().substring(1).replace('/', '.');
    }

    /** Trees keep no positions, so the file is read again when one is wanted. */
    private String place() {
        try (JsonParser parser = new JsonFactory().createParser(Files.newInputStream(file))) {
            while (parser.nextToken() != null) {
                if (parser.getParsingContext().pathAsPointer().equals(pointer)) {
                    JsonLocation at = parser.currentTokenLocation();
                    return ":" + at.getLineNr() + ":" + at.getColumnNr();
                }
            }
            return "";
        } catch (IOException changedMeanwhile) {
            return "";
        }
    }
}
