package dev.plmcheck.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** How a file's name ends, in capitals too, as some systems save it. */
public enum Extension {
    PYTHON(".py"),
    JSON(".json");

    private final String text;

    Extension(String text) {
        this.text = text;
    }

    public boolean ends(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(text);
    }

    public String strip(String name) {
        return ends(name) ? name.substring(0, name.length() - text.length()) : name;
    }

    /** The file with this stem in the same folder as another. It need not exist. */
    public Path beside(Path other, String stem) {
        Path usual = other.resolveSibling(stem + text);
        Path capitals = other.resolveSibling(stem + text.toUpperCase(Locale.ROOT));
        return !Files.exists(usual) && Files.exists(capitals) ? capitals : usual;
    }
}
