package dev.plmcheck.certify;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.oracle.claims.Breakdown;
import dev.plmcheck.text.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder's names and contents, without their times. Links are not followed. */
final class FolderProbe {
    private static final int MAX_ENTRIES = 10_000;
    private static final int MAX_SHOWN_BYTES = 64 << 10;
    private static final long MAX_HASHED_BYTES = 16 << 20;

    private final Path root;
    private final List<Pattern> ignored;
    private final boolean showsText;

    /**
     * @param ignore names, in which {@code *} stands for anything
     * @param showsText whether to give files' text, as against a hash of it. A user's own files stay out of reports.
     */
    FolderProbe(Path root, Set<String> ignore, boolean showsText) {
        this.root = root;
        this.ignored = ignore.stream()
                .map(name -> Pattern.compile(Pattern.quote(name).replace("*", "\\E.*\\Q")))
                .toList();
        this.showsText = showsText;
    }

    JsonNode look() {
        ObjectNode entries = Json.object();
        add(root, entries);
        return entries;
    }

    private void add(Path path, ObjectNode entries) {
        String name = root.relativize(path).toString();
        if (entries.size() > MAX_ENTRIES) {
            throw new Breakdown(
                    root + " holds more than the limit of " + MAX_ENTRIES + " files; probe a smaller folder");
        } else if (!name.isEmpty()
                && ignored.stream()
                        .anyMatch(pattern -> pattern.matcher(name).matches()
                                || pattern.matcher(String.valueOf(path.getFileName()))
                                        .matches())) {
            return;
        }
        try {
            if (!name.isEmpty() && Files.isSymbolicLink(path)) {
                entries.put(name, "a link to " + Files.readSymbolicLink(path));
            } else if (Files.isDirectory(path)) {
                entries.put(name + "/", "a folder");
                try (Stream<Path> children = Files.list(path)) {
                    children.sorted().forEach(child -> add(child, entries));
                }
            } else if (Files.isRegularFile(path)) {
                entries.put(name, content(path));
            }
        } catch (IOException | UncheckedIOException goneOrUnreadable) {
            entries.put(name, "unreadable");
        }
    }

    private String content(Path file) throws IOException {
        long size = Files.size(file);
        if (size > MAX_HASHED_BYTES) {
            return size + " bytes, modified " + Files.getLastModifiedTime(file);
        } else if (showsText && size <= MAX_SHOWN_BYTES) {
            String text = new String(Files.readAllBytes(file), UTF_8);
            if (text.indexOf('\0') < 0 && text.indexOf('\uFFFD') < 0) {
                return text;
            }
        }
        // In groups, or it would be taken for a random id and overlooked.
        return size + " bytes, hash " + Hashes.of(file).substring(0, 12).replaceAll("(....)(?!$)", "$1 ");
    }
}
