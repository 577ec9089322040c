package dev.plmcheck.corpus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/** This package's resources as a folder, whether they lie in one or in a jar. */
final class Bundle {
    private Bundle() {}

    /** The folder's paths are valid only during {@code reader}. */
    static <T> T read(Function<Path, T> reader) {
        URL self = Objects.requireNonNull(Bundle.class.getResource("Bundle.class"));
        try {
            if (self.openConnection() instanceof JarURLConnection entry) {
                try (FileSystem jar =
                        FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                    return reader.apply(jar.getPath(entry.getEntryName()).resolveSibling(""));
                }
            }
            return reader.apply(Path.of(self.toURI()).resolveSibling(""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
