package dev.plmcheck.corpus;

import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Extension;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.text.TextFiles;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A case on disk that has not been read yet, so that listing is cheap and a bad file spoils only itself.
 *
 * @param name the program's path from the folder that was listed, without ".py"
 */
public record CaseFile(String name, Path path) {
    /** The file that gives defaults to the cases beside it. */
    public static final String DEFAULTS = "plmcheck.json";

    /** The case that this program, or the JSON file beside it, belongs to. */
    public static CaseFile of(Path file) {
        String name = String.valueOf(file.getFileName());
        return new CaseFile(stem(name), Extension.JSON.ends(name) ? Extension.PYTHON.beside(file, stem(name)) : file);
    }

    /** The case at this path, or those anywhere below it by name. Hidden files and folders are passed over. */
    public static List<CaseFile> list(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(of(path));
        }
        List<CaseFile> found = new ArrayList<>();
        try {
            Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Walk(path, found));
        } catch (IOException e) {
            return List.of(of(path));
        }
        found.sort(Comparator.comparing(CaseFile::name));
        return found;
    }

    /** As {@link #list}, but a folder without cases stands for itself, so that reading it says what is wrong. */
    public static List<CaseFile> listSome(Path path) {
        List<CaseFile> found = list(path);
        return found.isEmpty() ? List.of(of(path)) : found;
    }

    /** The cases at these paths, once each. A shell's {@code *} names a case twice, and the folder's defaults too. */
    public static List<CaseFile> listAll(List<Path> paths) {
        Set<Path> seen = new HashSet<>();
        return paths.stream()
                .filter(path -> paths.size() == 1 || !DEFAULTS.equalsIgnoreCase(String.valueOf(path.getFileName())))
                .flatMap(path -> listSome(path).stream())
                .filter(file -> seen.add(file.path().toAbsolutePath().normalize()))
                .toList();
    }

    /** Throws {@link BadInput} if the program, its JSON file or its folder's defaults are unreadable or malformed */
    public Case read() {
        if (Files.isDirectory(path) && Files.isReadable(path)) {
            throw BadInput.at(
                    path,
                    0,
                    list(path).isEmpty()
                            ? "no case in this folder; a case is a .py file"
                            : "a folder; give one program");
        }
        String source = TextFiles.readPython(path);
        Optional<JsonField> own = settings(settingsPath());
        List<JsonField> layers = new ArrayList<>();
        if (own.flatMap(it -> it.find(CaseFormat.FORMAT)).isEmpty()) {
            settings(Extension.JSON.beside(path, stem(DEFAULTS))).ifPresent(layers::add);
        }
        own.ifPresent(layers::add);
        return CaseFormat.read(name, Optional.of(path), source, layers);
    }

    /** Saves a case here. The program comes last, because it is what makes the case visible. */
    public void write(Case saved) {
        TextFiles.write(settingsPath(), Json.pretty(CaseFormat.write(saved)));
        TextFiles.writePython(path, saved.source());
    }

    /** The JSON file beside the program, which need not exist. */
    public Path settingsPath() {
        return Extension.JSON.beside(path, stem(String.valueOf(path.getFileName())));
    }

    private static Optional<JsonField> settings(Path file) {
        return Files.exists(file) ? Optional.of(JsonField.read(file)) : Optional.empty();
    }

    private static String stem(String name) {
        return (Extension.JSON.ends(name) ? Extension.JSON : Extension.PYTHON).strip(name);
    }

    private static final class Walk extends SimpleFileVisitor<Path> {
        private final Path root;
        private final List<CaseFile> found;

        Walk(Path root, List<CaseFile> found) {
            this.root = root;
            this.found = found;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(root) && hidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (Extension.PYTHON.ends(file.toString()) && !hidden(file)) {
                add(file);
            }
            return FileVisitResult.CONTINUE;
        }

        /** What cannot be listed counts as a case, so that reading it says why while the others still run. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) {
            if (!hidden(file) && !(cause instanceof FileSystemLoopException)) {
                add(file);
            }
            return FileVisitResult.CONTINUE;
        }

        private void add(Path file) {
            String relative = root.relativize(file).toString();
            found.add(new CaseFile(stem(relative.replace(file.getFileSystem().getSeparator(), "/")), file));
        }

        private static boolean hidden(Path path) {
            return String.valueOf(path.getFileName()).startsWith(".");
        }
    }
}
