package dev.plmcheck.generators.calls;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words that calls are made of. */
public final class Words {
    /** Names that mean nothing to any tool, so that one may stand in for another. */
    public static final List<String> NAMES =
            List.of("acorn", "birch", "cedar", "daisy", "fennel", "ginkgo", "hazel", "juniper", "larch", "myrtle");

    private static final Pattern QUOTED = Pattern.compile("(?<!\\w)['\"`]([\\w !#*:=-]{1,30})['\"`](?!\\w)");

    private Words() {}

    /** {@code entityNames} and {@code entity_names} as "entity names". */
    static String spaced(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z][a-z]|[A-Z]{2})|[^A-Za-z0-9]+", " ")
                .toLowerCase(Locale.ROOT)
                .strip();
    }

    /** The words of a name, in the singular. */
    static Set<String> stems(String name) {
        return Arrays.stream(spaced(name).split(" "))
                .map(word -> word.replaceFirst("ies$", "y").replaceFirst("s$", ""))
                .collect(Collectors.toSet());
    }

    /** What a description puts in quotes, which is how it lists the values that a schema doesn't. */
    static List<String> quoted(String description) {
        return QUOTED.matcher(description)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
