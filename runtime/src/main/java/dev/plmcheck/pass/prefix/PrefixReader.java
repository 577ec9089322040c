package dev.plmcheck.pass.prefix;

import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.syntax.Stmt;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;

/** Gathers bytes into lines, and lines into statements: one is complete when what has gathered parses. */
final class PrefixReader implements Streaming.Reader {
    /** A longer statement ends the reading, as each of its lines costs another attempt to parse. */
    private static final int MAX_LINES = 100;

    private final Parser parser;
    private final Opening opening;
    private final Consumer<Opening.Read> start;
    private final ByteArrayOutputStream gathered = new ByteArrayOutputStream();
    private int lines;

    PrefixReader(Parser parser, Opening opening, Consumer<Opening.Read> start) {
        this.parser = parser;
        this.opening = opening;
        this.start = start;
    }

    @Override
    public void accept(byte[] chunk) {
        for (int i = 0; i < chunk.length && !opening.isOver() && lines < MAX_LINES; i++) {
            gathered.write(chunk[i]);
            if (chunk[i] == '\n') { // In UTF-8, this byte is never a part of another character.
                lines++;
                takeStatements();
            }
        }
    }

    private void takeStatements() {
        List<Stmt> statements;
        try {
            statements = parser.parse(gathered.toString(StandardCharsets.UTF_8).replaceFirst("^\uFEFF", ""))
                    .body();
        } catch (InvalidSyntax unfinished) {
            return;
        }
        gathered.reset();
        lines = 0;
        statements.forEach(statement -> opening.next(statement).ifPresent(start));
    }
}
