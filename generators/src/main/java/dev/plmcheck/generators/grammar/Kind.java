package dev.plmcheck.generators.grammar;

import org.jspecify.annotations.Nullable;

/** What a variable holds. A template's stem for it is a promise that, once the template has run, it holds that. */
public enum Kind {
    /** {@code $n}, {@code $m}: an integer. */
    NUMBER,
    /** {@code $xs}: a list of integers that is not empty. */
    LIST,
    /** {@code $ds}: a dictionary with an integer under {@code 'a'}. */
    DICT,
    /** {@code $r}, {@code $s}, {@code $t}: anything worth observing. */
    RESULT;

    static @Nullable Kind ofStem(String stem) {
        return switch (stem) {
            case "n", "m" -> NUMBER;
            case "xs" -> LIST;
            case "ds" -> DICT;
            case "r", "s", "t" -> RESULT;
            default -> null;
        };
    }
}
