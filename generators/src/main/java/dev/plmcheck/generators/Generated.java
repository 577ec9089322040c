package dev.plmcheck.generators;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/**
 * A program on the standard tools.
 *
 * @param features what it is made of: features such as {@code bind/walrus}, and traits such as {@code line-numbers}
 */
public record Generated(String source, JsonNode inputs, Set<String> features) {
    @Override
    public String toString() {
        return "# inputs = " + inputs + "\n" + source;
    }
    /** Whether it was made from one of the user's own programs. */
    public boolean isMutant() {
        return features.contains(Original.TAG);
    }
}
