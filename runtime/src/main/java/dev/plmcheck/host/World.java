package dev.plmcheck.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything outside a program that decides how a run goes.
 *
 * @param swaps when early calls take effect. Calls take effect in the order in which they started, but each time two
 *     conflicting ones could go either way is a <i>race</i>, numbered from 0, and in the races listed the later one wins.
 * @param cuts for a pass that streams, the byte offsets at which one chunk of the source ends and the next begins
 */
public record World(JsonNode inputs, List<Failure> failures, List<Integer> swaps, List<Integer> cuts) {
    /** A world in which the source arrives whole. */
    public World(JsonNode inputs, List<Failure> failures, List<Integer> swaps) {
        this(inputs, failures, swaps, List.of());
    }

    /** The world in which nothing fails. */
    public static World of(JsonNode inputs) {
        return new World(inputs, List.of(), List.of());
    }

    public World withInputs(JsonNode other) {
        return new World(other, failures, swaps, cuts);
    }

    public World cutAt(List<Integer> offsets) {
        return new World(inputs, failures, swaps, offsets);
    }

    public World failing(Failure failure) {
        return new World(
                inputs, Stream.concat(failures.stream(), Stream.of(failure)).toList(), swaps, cuts);
    }

    public World swapping(int race) {
        return new World(
                inputs, failures, Stream.concat(swaps.stream(), Stream.of(race)).toList(), cuts);
    }
}
