package dev.plmcheck.report;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes commands for a user to paste into a POSIX shell. */
public final class ShellWords {
    private ShellWords() {}

    public static String join(List<String> words) {
        return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }

    /** A path as it is shortest from the working directory, and never taken for an option. */
    public static String path(Path path) {
        Path here = Path.of("").toAbsolutePath();
        String text = (path.startsWith(here) && !path.equals(here) ? here.relativize(path) : path).toString();
        return text.startsWith("-") ? "./" + text : text;
    }

    private static String quote(String word) {
        return word.matches("[\\w%+=:,./@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
