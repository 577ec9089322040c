package dev.plmcheck.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TextFilesTest {
    private static final String SOURCE = "if 1:\n\tcafé = 'é'";

    @Test
    void sourceReadsTheSameHoweverItWasSaved() {
        assertThat(List.of("\uFEFF" + SOURCE, SOURCE.replace("\n", "\r\n"), SOURCE.replace("\n", "\r")))
                .map(saved -> TextFiles.decodePython("a.py", saved.getBytes(UTF_8)))
                .containsOnly(SOURCE);
        assertThat(TextFiles.decodePython("a.py", ("# coding: latin-1\n" + SOURCE).getBytes(ISO_8859_1)))
                .endsWith(SOURCE);
    }

    @Test
    void sourceInAnEncodingThatItDoesNotNameIsRefusedAtItsLine() {
        assertThatThrownBy(() -> TextFiles.decodePython("a.py", SOURCE.getBytes(ISO_8859_1)))
                .hasMessage("a.py:2: not valid UTF-8; save the file as UTF-8");
        assertThatThrownBy(() -> TextFiles.decodePython("a.py", SOURCE.getBytes(UTF_16)))
                .hasMessage("a.py:1: not valid UTF-8; save the file as UTF-8");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsWrittenThroughAndNotReplaced(@TempDir Path folder) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("file"));
        TextFiles.write(link, "text");

        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("file")).hasContent("text");
    }
}
