package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The places that the user has named.
 *
 * @param scratch whether the tools were given the scratch folder, so that any path in it may be used
 */
record Supplied(List<Signature> tools, boolean scratch) {
    /**
     * What a parameter may point at. A reader may go wherever any sample goes; a writer only where its own do, since a
     * file that is fine to read may not be fine to delete.
     */
    List<JsonNode> places(Signature tool, String parameter, Place place, boolean reader) {
        List<JsonNode> found = new ArrayList<>();
        for (Signature other : reader ? tools : List.of(tool)) {
            other.samples().forEach(sample -> collect(sample, "", parameter, place, found));
        }
        return found;
    }

    static List<JsonNode> scratchPaths() {
        List<String> names = Words.NAMES;
        return Stream.concat(
                        Stream.of("", "/" + names.get(0) + "/" + names.get(1), "/" + names.get(2) + ".txt"),
                        names.stream().limit(6).map(name -> "/" + name))
                .<JsonNode>map(path -> TextNode.valueOf(Place.SCRATCH + path))
                .toList();
    }

    private static void collect(JsonNode json, String name, String parameter, Place place, List<JsonNode> found) {
        if (json.isObject()) {
            json.forEachEntry((key, value) -> collect(value, key, parameter, place, found));
        } else if (json.isArray()) {
            json.forEach(item -> collect(item, name, parameter, place, found));
        } else if (name.equals(parameter) || Place.named(name).equals(Optional.of(place))) {
            found.add(json);
        }
    }
}
