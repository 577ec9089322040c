package dev.plmcheck.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a pattern on one line. */
final class PatternPrinter {
    private PatternPrinter() {}

    static String print(Pattern pattern) {
        if (pattern instanceof Pattern.MatchValue p) {
            return Printer.source(p.value());
        } else if (pattern instanceof Pattern.MatchSingleton p) {
            return Literals.constant(p.value(), '"');
        } else if (pattern instanceof Pattern.MatchSequence p) {
            return "[" + String.join(", ", all(p.patterns())) + "]";
        } else if (pattern instanceof Pattern.MatchMapping p) {
            List<String> entries = pairs(p.keys().stream().map(Printer::source).toList(), ": ", p.patterns());
            if (p.rest() != null) {
                entries.add("**" + capture(p.rest()));
            }
            return "{" + String.join(", ", entries) + "}";
        } else if (pattern instanceof Pattern.MatchClass p) {
            List<String> parts = new ArrayList<>(all(p.patterns()));
            parts.addAll(pairs(p.kwdAttrs(), "=", p.kwdPatterns()));
            return Printer.source(p.cls()) + "(" + String.join(", ", parts) + ")";
        } else if (pattern instanceof Pattern.MatchStar p) {
            return "*" + capture(p.name());
        } else if (pattern instanceof Pattern.MatchAs p) {
            return (p.pattern() == null ? "" : closed(p.pattern()) + " as ") + capture(p.name());
        }
        return ((Pattern.MatchOr) pattern)
                .patterns().stream().map(PatternPrinter::closed).collect(Collectors.joining(" | "));
    }

    private static String closed(Pattern pattern) {
        boolean open =
                pattern instanceof Pattern.MatchOr || (pattern instanceof Pattern.MatchAs p && p.pattern() != null);
        return open ? "(" + print(pattern) + ")" : print(pattern);
    }

    private static String capture(@Nullable String name) {
        return name == null ? "_" : Names.spelled(name);
    }

    private static List<String> all(List<Pattern> patterns) {
        return patterns.stream().map(PatternPrinter::print).toList();
    }

    private static List<String> pairs(List<String> keys, String separator, List<Pattern> patterns) {
        List<String> pairs = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            pairs.add(keys.get(i) + separator + print(patterns.get(i)));
        }
        return pairs;
    }
}
