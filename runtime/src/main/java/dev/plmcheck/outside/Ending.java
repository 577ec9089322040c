package dev.plmcheck.outside;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.plmcheck.guest.Noise;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Raised;
import dev.plmcheck.guest.State;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the message with which an outside runtime ends a run. */
final class Ending {
    /** The field that each facet needs. The host sees the other facets for itself. */
    static final Map<String, String> FIELDS =
            Map.of("value", "variables", "exception", "exception", "mutation", "toolErrors", "speculation", "raised");

    private Ending() {}

    /** Throws {@link IOException} if a field that the runtime promised is missing, which would pass for agreement. */
    static Outcome read(JsonNode end, Set<String> facets, Duration took) throws IOException {
        if (end.hasNonNull("unsupported")) {
            return new Outcome.Unsupported(end.get("unsupported").asText());
        }
        for (String facet : facets) {
            if (!end.has(FIELDS.get(facet))) {
                throw new IOException(
                        "\"end\" lacks \"" + FIELDS.get(facet) + "\", which the facet " + facet + " needs");
            }
        }
        if (facets.contains("value") && !end.path("variables").isObject()) {
            throw new IOException("\"variables\" must be an object");
        }
        State state = state(end.path("variables"));
        JsonNode uncaught = end.path("exception");
        return new Outcome.Ended(
                state,
                end.hasNonNull("exception") ? error(uncaught, state) : null,
                end.path("toolErrors")
                        .valueStream()
                        .map(error -> error(error, state(error.path("variables"))))
                        .toList(),
                end.path("raised").asBoolean() || end.hasNonNull("exception"),
                end.path("exhausted").asBoolean(),
                Set.of(),
                end.has("result") ? end.get("result") : NullNode.instance,
                uncaught.path("message").asText(),
                took);
    }

    private static Raised error(JsonNode error, State state) {
        JsonNode description = error.has("description") ? error.get("description") : error;
        return new Raised(
                error.path("type").asText("an error"),
                text(description),
                error.path("line").asInt(),
                state,
                error.path("first").asBoolean(true));
    }

    /** Go writes a map's keys in one order and Python in another, and neither means anything by it. */
    private static State state(JsonNode variables) {
        return new State(variables
                .propertyStream()
                .sorted(Map.Entry.comparingByKey())
                .map(variable -> variable.getKey() + " " + text(variable.getValue()))
                .collect(Collectors.joining("\n")));
    }

    private static String text(JsonNode description) {
        return Noise.without(description.isTextual() ? description.textValue() : description.toString())
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
