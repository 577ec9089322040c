package dev.plmcheck.rewrite;

import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Listing;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Trees;
import java.util.List;
import java.util.Optional;

/** Makes a rewrite of the source that a command gave back. */
final class SourceReader implements AutoCloseable {
    private final Guest parser;

    SourceReader(GraalPy python) {
        parser = new Guest(python);
    }

    /** {@code lines} has the original line behind each line of {@code text}, or 0 for a line that has none. */
    Rewrite read(String source, Script tree, String text, Optional<List<Integer>> lines) {
        String clean = text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
        if (clean.equals(source)) {
            return new Rewrite.Done(tree);
        }
        try {
            Script parsed = parser.parse(clean);
            Script placed =
                    lines.map(map -> relocated(parsed, new Listing(clean, map))).orElse(parsed);
            return new Rewrite.Done(Docstrings.restore(tree, placed));
        } catch (InvalidSyntax e) {
            return Rewrite.Failed.invalid(e);
        }
    }

    private static Script relocated(Script tree, Listing map) {
        return Trees.transform(tree, node -> {
            Span span = node.span();
            int line = map.originalLine(span.line());
            int endLine = Math.max(line, map.originalLine(span.endLine()));
            return Trees.at(line == 0 ? Span.NONE : new Span(line, span.column(), endLine, span.endColumn()), node);
        });
    }

    @Override
    public void close() {
        parser.close();
    }
}
