package dev.plmcheck.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints patterns. When it keeps lines, each one starts on a line of text that stands for its own. */
record PatternPrinter(Page page, boolean keepsLines) {
    void print(Pattern pattern) {
        print(pattern, false);
    }

    private void print(Pattern pattern, boolean closed) {
        boolean open =
                pattern instanceof Pattern.MatchOr || (pattern instanceof Pattern.MatchAs p && p.pattern() != null);
        boolean grouped = (closed && open) || (moves(pattern) && !page.inBrackets());
        if (grouped) {
            page.open("(");
        }
        moveTo(pattern);
        bare(pattern);
        if (grouped) {
            page.close(")");
        }
    }

    private void bare(Pattern pattern) {
        List<Runnable> parts = new ArrayList<>();
        if (pattern instanceof Pattern.MatchValue p) {
            page.write(Printer.source(p.value()));
        } else if (pattern instanceof Pattern.MatchSingleton p) {
            page.write(Literals.constant(p.value(), '"'));
        } else if (pattern instanceof Pattern.MatchSequence p) {
            p.patterns().forEach(item -> parts.add(() -> print(item)));
            bracketed("[", parts, "]");
        } else if (pattern instanceof Pattern.MatchMapping p) {
            for (int i = 0; i < p.keys().size(); i++) {
                parts.add(labelled(
                        p.keys().get(i),
                        Printer.source(p.keys().get(i)) + ": ",
                        p.patterns().get(i)));
            }
            if (p.rest() != null) {
                parts.add(() -> page.write("**" + capture(p.rest())));
            }
            bracketed("{", parts, "}");
        } else if (pattern instanceof Pattern.MatchClass p) {
            p.patterns().forEach(item -> parts.add(() -> print(item)));
            for (int i = 0; i < p.kwdAttrs().size(); i++) {
                parts.add(labelled(
                        p.kwdPatterns().get(i),
                        p.kwdAttrs().get(i) + "=",
                        p.kwdPatterns().get(i)));
            }
            bracketed(Printer.source(p.cls()) + "(", parts, ")");
        } else if (pattern instanceof Pattern.MatchStar p) {
            page.write("*" + capture(p.name()));
        } else if (pattern instanceof Pattern.MatchAs p) {
            if (p.pattern() != null) {
                print(p.pattern(), true);
                page.write(" as ");
            }
            page.write(capture(p.name()));
        } else {
            page.separated(((Pattern.MatchOr) pattern).patterns(), " | ", option -> print(option, true));
        }
    }

    private Runnable labelled(Node start, String label, Pattern pattern) {
        return () -> {
            moveTo(start);
            page.write(label);
            print(pattern);
        };
    }

    private void bracketed(String open, List<Runnable> parts, String close) {
        page.open(open);
        page.separated(parts, ", ", Runnable::run);
        page.close(close);
    }

    private boolean moves(Node node) {
        return keepsLines && node.span().line() > 0 && node.span().line() != page.currentLine();
    }

    private void moveTo(Node node) {
        if (moves(node)) {
            page.continueOn(node.span().line());
        }
    }

    private static String capture(@Nullable String name) {
        return name == null ? "_" : Names.spelled(name);
    }
}
