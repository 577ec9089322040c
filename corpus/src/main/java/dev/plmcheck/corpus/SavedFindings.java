package dev.plmcheck.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plmcheck.text.Extension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** One pass's findings in an output folder. They are named by their content, so that campaigns can share the folder. */
public record SavedFindings(Path folder, String pass) {
    private static final String FACET_AND_HASH = "-[a-z-]+-[0-9a-f]{8}";

    /** Saves a reduced case, with its world, and returns the program's path. */
    public Path save(String facet, Case reduced) {
        String content = reduced.source() + CaseFormat.write(reduced);
        String hash = UUID.nameUUIDFromBytes(content.getBytes(UTF_8)).toString().substring(0, 8);
        CaseFile file = CaseFile.of(folder.resolve(prefix() + "-" + facet + "-" + hash + ".py"));
        file.write(reduced);
        return file.path();
    }

    public List<CaseFile> list() {
        Pattern mine = Pattern.compile(prefix() + FACET_AND_HASH);
        return Files.isDirectory(folder)
                ? CaseFile.list(folder).stream()
                        .filter(file -> mine.matcher(file.name()).matches())
                        .toList()
                : List.of();
    }

    /** The pass's name without its folder, as one word, so that no pass's prefix is the start of another's files. */
    private String prefix() {
        String word = Extension.PYTHON
                .strip(pass)
                .replaceFirst("^(?![a-z]{2,}:).*[/\\\\]", "")
                .replaceAll("[^A-Za-z0-9]+", "_");
        // Two long commands may differ only in their last flag.
        return word.length() <= 48 ? word : word.substring(0, 39) + "_" + Integer.toHexString(word.hashCode());
    }
}
