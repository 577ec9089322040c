package dev.plmcheck.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** JSON as Jackson trees. */
public final class Json {
    public static final int MAX_FILE_BYTES = 64 << 20;

    /** Python writes integers of up to 4,300 digits. */
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNumberLength(5000)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static ArrayNode array() {
        return JsonNodeFactory.instance.arrayNode();
    }

    /** A string, number, boolean, list, map or record as a tree. */
    public static JsonNode of(@Nullable Object value) {
        return MAPPER.valueToTree(value);
    }

    /** The text of a file for people to read. It is ASCII, so that a lone surrogate survives being saved. */
    public static String pretty(JsonNode json) {
        try {
            return MAPPER.writerWithDefaultPrettyPrinter()
                            .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                            .writeValueAsString(json)
                    + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One line of ASCII, which any process reads alike. */
    public static String ascii(JsonNode json) {
        try {
            return MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Parses text that this project wrote. */
    public static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The object or array that a text spells out, as many tools' answers do. */
    public static Optional<JsonNode> within(String text) {
        String start = text.stripLeading();
        try {
            return start.startsWith("{") || start.startsWith("[")
                    ? Optional.of(MAPPER.readTree(text))
                    : Optional.empty();
        } catch (JsonProcessingException prose) {
            return Optional.empty();
        }
    }

    /** Parses text that a user wrote; {@code origin} names it in an error. */
    public static JsonNode read(String text, String origin) {
        return read(text.getBytes(StandardCharsets.UTF_8), origin);
    }

    /** Parses a user's file. */
    public static JsonNode read(Path file) {
        return read(TextFiles.read(file, MAX_FILE_BYTES), file.toString());
    }

    private static JsonNode read(byte[] bytes, String origin) {
        try {
            JsonNode json = MAPPER.reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .readTree(bytes);
            if (json.isMissingNode()) {
                throw BadInput.at(origin, 1, "malformed JSON: it is empty");
            }
            return json;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
            // Jackson goes on to advise on its own settings.
            String cause = e.getOriginalMessage()
                    .replaceFirst(
                            "(?s)( \\((start marker|for \\w+ starting|bound as|not recognized as one)|: enable `|, from `).*",
                            "");
            throw new BadInput(origin + place + ": malformed JSON: " + cause);
        } catch (IOException e) {
            throw BadInput.at(origin, 0, "malformed JSON: " + e.getMessage());
        }
    }
}
