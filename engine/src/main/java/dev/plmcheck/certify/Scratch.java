package dev.plmcheck.certify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plmcheck.oracle.claims.Breakdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A temporary folder, which is put back as it began before each trial and removed at the end. */
final class Scratch implements AutoCloseable {
    private final Path path;
    private final Map<String, String> files;
    private final Thread hook = new Thread(this::remove);

    /** @param files the starting contents; a name that ends in a slash is a folder */
    Scratch(Map<String, String> files) {
        this.files = files;
        try {
            path = Files.createTempDirectory("plmcheck-").toRealPath();
        } catch (IOException e) {
            throw new Breakdown("cannot make a scratch folder: " + e);
        }
        Runtime.getRuntime().addShutdownHook(hook);
    }

    Path path() {
        return path;
    }

    void restore() {
        try {
            empty(path);
            Files.createDirectories(path);
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path target = path.resolve(file.getKey());
                Files.createDirectories(file.getKey().endsWith("/") ? target : target.getParent());
                if (!file.getKey().endsWith("/")) {
                    Files.write(target, file.getValue().getBytes(UTF_8));
                }
            }
        } catch (IOException e) {
            throw new Breakdown("cannot restore the scratch folder: " + e);
        }
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook runs, and finds nothing left to remove.
        }
    }

    private void remove() {
        try {
            empty(path);
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // A leftover in the system's temporary folder is no reason to lose the verdicts.
        }
    }

    /** Links are removed, never followed. */
    private static void empty(Path folder) throws IOException {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            Files.deleteIfExists(folder);
            return;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                empty(entry);
                Files.deleteIfExists(entry);
            }
        }
    }
}
