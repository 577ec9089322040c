package dev.plmcheck.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
    private static final Path PROJECT = Path.of("..");

    /** A code block under {@code <!-- from FILE -->} quotes a file that other tests build and run. */
    private static final Pattern QUOTATION = Pattern.compile("(?s)<!-- from (\\S+) -->\\s*```\\w*\n(.*?)```");

    @Test
    void quotedExamplesAreTheOnesThatAreBuilt() throws IOException {
        List<MatchResult> quotations = new ArrayList<>();
        try (Stream<Path> root = Files.list(PROJECT);
                Stream<Path> docs = Files.list(PROJECT.resolve("docs"))) {
            for (Path page : Stream.concat(root, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                QUOTATION.matcher(Files.readString(page)).results().forEach(quotations::add);
            }
        }

        assertThat(quotations)
                .isNotEmpty()
                .allSatisfy(quotation -> assertThat(PROJECT.resolve(quotation.group(1)))
                        .content()
                        .containsIgnoringWhitespaces(quotation.group(2)));
    }
}
