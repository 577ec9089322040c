package dev.plmcheck.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes whole files. */
public final class TextFiles {
    /** The most that a program or a pass file may hold. */
    public static final int MAX_SOURCE_BYTES = 1 << 20;

    /** A coding line, as the Python language reference defines it. */
    private static final Pattern CODING =
            Pattern.compile("\\A(?:[ \\t\\f]*(?:#.*)?\\R)??[ \\t\\f]*#.*?coding[:=][ \\t]*([-\\w.]+)");

    private TextFiles() {}

    /** Python source, decoded as Python would: UTF-8 unless a coding line says otherwise, with plain line ends. */
    public static String readPython(Path file) {
        return decodePython(file, read(file, MAX_SOURCE_BYTES));
    }

    /** The same for bytes that come from elsewhere. {@code file} is what an error calls them. */
    public static String decodePython(Object file, byte[] bytes) {
        if (bytes.length > MAX_SOURCE_BYTES) {
            throw BadInput.at(file, 0, "larger than " + MAX_SOURCE_BYTES + " bytes; split the program");
        }
        Matcher coding = CODING.matcher(new String(bytes, 0, Math.min(bytes.length, 512), ISO_8859_1));
        Charset charset = coding.find() ? charset(file, coding.group(1)) : UTF_8;
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            return charset.newDecoder()
                    .decode(buffer)
                    .toString()
                    .replaceFirst("^\uFEFF", "")
                    .replaceAll("\r\n?", "\n");
        } catch (CharacterCodingException e) {
            int line = new String(bytes, 0, buffer.position(), ISO_8859_1).split("\n", -1).length;
            throw BadInput.at(file, line, "not valid " + charset + "; save the file as UTF-8");
        }
    }

    /** The text of a resource beside a class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The file's bytes, refused if there are more than {@code limit}. */
    public static byte[] read(Path file, int limit) {
        try (var in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw BadInput.at(file, 0, "larger than the limit of " + (limit >> 20) + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw BadInput.at(file, 0, cause(e));
        }
    }

    /**
     * Replaces the file in one step, making its folder if need be, so that no reader ever sees half of it. A link, a pipe
     * or a device, such as {@code /dev/stdout}, is written through instead.
     */
    public static void write(Path file, String text) {
        try {
            if (Files.exists(file, NOFOLLOW_LINKS) && !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
                Files.write(file, text.getBytes(UTF_8));
            } else {
                replace(file, text);
            }
        } catch (IOException e) {
            throw BadInput.at(file, 0, "cannot write: " + cause(e));
        }
    }

    private static void replace(Path file, String text) throws IOException {
        Path draft = file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".tmp");
        Files.createDirectories(draft.getParent());
        try {
            Files.write(draft, text.getBytes(UTF_8));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Writes Python source as UTF-8, with its coding line, if it has one, made to say so. */
    public static void writePython(Path file, String source) {
        write(file, declaringUtf8(source));
    }

    /** Python source whose coding line, if it has one, says UTF-8. */
    public static String declaringUtf8(String source) {
        Matcher coding = CODING.matcher(source);
        return coding.find()
                ? source.substring(0, coding.start(1)) + "utf-8" + source.substring(coding.end(1))
                : source;
    }

    private static Charset charset(Object file, String name) {
        try {
            // Python writes latin-1 and utf_8 where Java knows latin1 and utf-8.
            return Charset.forName(
                    name.replace('_', '-').replaceFirst("(?i)^latin-", "latin").replaceFirst("(?i)-sig$", ""));
        } catch (IllegalArgumentException e) {
            throw BadInput.at(file, 1, "unknown encoding " + name + "; save the file as UTF-8");
        }
    }

    private static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        return e instanceof AccessDeniedException ? "permission denied" : String.valueOf(e.getMessage());
    }
}
