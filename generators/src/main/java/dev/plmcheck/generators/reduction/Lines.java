package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Parser;
import java.util.List;

/** Deletes lines of text, for a fault that depends on something no tree holds: a comment, or an odd layout. */
final class Lines {
    private Lines() {}

    static String reduce(String source, Parser parser, Search search) {
        String best = source;
        List<String> lines = source.lines().toList();
        for (int run = Math.max(1, lines.size() / 2); run > 0; run = run > 4 ? run / 2 : run - 1) {
            for (int end = lines.size(); end >= run && !search.expired(); ) {
                List<String> rest = Edits.joined(lines.subList(0, end - run), lines.subList(end, lines.size()));
                String text = String.join("\n", rest) + "\n";
                boolean dropped = parses(text, parser) && search.fails(text);
                best = dropped ? text : best;
                lines = dropped ? rest : lines;
                end -= dropped || run > 4 ? run : 1;
            }
        }
        return best;
    }

    private static boolean parses(String text, Parser parser) {
        try {
            return !parser.parse(text).body().isEmpty();
        } catch (InvalidSyntax e) {
            return false;
        }
    }
}
