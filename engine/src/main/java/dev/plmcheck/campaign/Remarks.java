package dev.plmcheck.campaign;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a reader needs in order to know how much a verdict is worth.
 *
 * @param notes each way in which the check was narrowed, or filled a gap for itself
 * @param cases how each of the user's own programs fared
 */
public record Remarks(List<String> notes, List<Exercise> cases) {
    public static final Remarks NONE = new Remarks(List.of(), List.of());

    Remarks plus(Remarks other) {
        return new Remarks(
                Stream.concat(notes.stream(), other.notes.stream()).distinct().toList(),
                Stream.concat(cases.stream(), other.cases.stream()).toList());
    }
}
