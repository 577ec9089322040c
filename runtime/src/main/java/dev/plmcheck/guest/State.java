package dev.plmcheck.guest;

import java.util.LinkedHashMap;
import java.util.Map;

/** The bound module variables at one moment: a line for each, with its name, a space and its value. */
public record State(String text) {
    /** Stands for a value whose content cannot be read. */
    public static final String OPAQUE = "<not compared>";

    public Map<String, String> variables() {
        Map<String, String> variables = new LinkedHashMap<>();
        text.lines()
                .filter(line -> line.contains(" "))
                .forEach(line -> variables.merge(
                        line.substring(0, line.indexOf(' ')), line.substring(line.indexOf(' ') + 1), String::concat));
        return variables;
    }
}
