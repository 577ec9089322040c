package dev.plmcheck.oracle.claims;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Hides what honest tools make anew each time: times and random ids. */
public final class Blur {
    static final String ID = "<id>";

    private static final Pattern IDS = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"
            + "|(?<![A-Za-z0-9])(?=[a-z]*\\d)(?=\\d*[a-f])[0-9a-f]{8,}(?![A-Za-z0-9])"
            + "|(?<![A-Za-z0-9])(?=[A-Za-z]*\\d)(?=\\d*[A-Za-z])[A-Za-z0-9]{20,}");
    private static final Pattern TIMES = Pattern.compile(
            "\\d{1,2}:\\d\\d:\\d\\d([.,]\\d+)?|\\d\\.\\d{6,}E(9|1\\d)|(?<![\\d.])\\d{10,19}(\\.\\d+)?(?!\\d)");

    private Blur() {}

    public static String of(String text) {
        return TIMES.matcher(IDS.matcher(text).replaceAll(ID)).replaceAll("<time>");
    }

    /** A list whose items have random ids may be ordered by them, so its order is hidden too. */
    public static JsonNode of(JsonNode json) {
        if (json.isArray()) {
            List<JsonNode> items = json.valueStream().map(Blur::of).collect(Collectors.toCollection(ArrayList::new));
            if (items.stream().allMatch(item -> item.toString().contains(ID))) {
                items.sort(Comparator.comparing(JsonNode::toString));
            }
            return Json.array().addAll(items);
        } else if (json.isObject()) {
            ObjectNode blurred = Json.object();
            json.forEachEntry((key, value) -> {
                String hidden = of(key);
                if (hidden.equals(key)) {
                    blurred.set(key, of(value));
                } else {
                    blurred.withArrayProperty("<" + hidden + ">")
                            .add(Json.array().add(ID).add(value));
                }
            });
            blurred.properties().stream()
                    .filter(field -> !json.has(field.getKey()))
                    .forEach(field -> field.setValue(of(field.getValue())));
            return blurred;
        }
        Optional<JsonNode> inner = Json.within(json.asText());
        if (inner.isPresent()) {
            return of(inner.get());
        }
        String hidden = of(json.asText());
        if (hidden.contains(ID) && hidden.contains("\n")) {
            hidden = hidden.lines().sorted().collect(Collectors.joining("\n"));
        }
        return hidden.equals(json.asText()) ? json : TextNode.valueOf(hidden);
    }
}
