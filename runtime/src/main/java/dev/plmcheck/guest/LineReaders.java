package dev.plmcheck.guest;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.Collections;
import java.util.Set;

/** Tells whether a program may look at its own line numbers, by itself or through a library. */
public final class LineReaders {
    private static final Set<String> READERS = Names.setOf("""
            tb_lineno f_lineno co_firstlineno traceback inspect warnings unittest doctest excepthook""");

    /** A log shows lines when it is asked for one of these, and otherwise only when it reports a faulty message. */
    private static final Set<String> LOGGED_LINES = Names.setOf("exception exc_info stack_info lineno");

    private LineReaders() {}

    /** Whether it means to. */
    public static boolean isOne(Script tree) {
        Set<String> words = words(tree);
        return !Collections.disjoint(words, READERS)
                || (words.contains("logging") && !Collections.disjoint(words, LOGGED_LINES));
    }

    static boolean mayBeOne(Script tree) {
        Set<String> words = words(tree);
        return !Collections.disjoint(words, READERS) || words.contains("logging");
    }

    private static Set<String> words(Script tree) {
        Set<String> words = Names.identifiers(tree);
        Trees.forEach(tree, node -> {
            if (node instanceof Stmt.ImportFrom from && from.module() != null) {
                words.add(Names.root(from.module()));
            } else if (node instanceof Node.Alias alias) {
                words.add(Names.root(alias.name()));
            } else if (node instanceof Expr.Constant constant
                    && constant.value() instanceof String text
                    && text.contains("lineno")) {
                words.add("lineno");
            }
        });
        return words;
    }
}
