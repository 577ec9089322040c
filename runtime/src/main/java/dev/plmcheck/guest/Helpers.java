package dev.plmcheck.guest;

import dev.plmcheck.text.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Python source that defines {@code helpers}. If it is a file's, it may import the modules in that file's folder. */
public record Helpers(String source, Optional<Path> file) {
    Optional<String> sibling(String relativePath) {
        return file.map(Path::toAbsolutePath)
                .map(path -> path.resolveSibling(relativePath))
                .filter(path -> relativePath.matches("\\w+(/\\w+)*\\.py") && Files.isRegularFile(path))
                .map(TextFiles::readPython);
    }
}
