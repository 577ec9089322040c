package dev.plmcheck.syntax;

import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The names that a tree uses. */
public final class Names {
    private static final Set<String> KEYWORDS = setOf("""
            False None True and as assert async await break class continue def del elif else except finally for from
            global if import in is lambda nonlocal not or pass raise return try while with yield""");

    private Names() {}

    /** Every variable that is read, bound or deleted anywhere in the tree, in any scope. Parameters aside. */
    public static Set<String> variables(Node tree) {
        Set<String> names = new TreeSet<>();
        Trees.forEach(tree, node -> add(names, node instanceof Expr.Name name ? name.id() : boundBy(node)));
        return names;
    }

    /** Every identifier in the tree: variables, and also parameters, attributes, keywords and declarations. */
    public static Set<String> identifiers(Node tree) {
        Set<String> names = new TreeSet<>();
        Trees.forEach(tree, node -> {
            if (node instanceof Expr.Name name) {
                names.add(name.id());
            } else if (node instanceof Node.Arg arg) {
                names.add(arg.arg());
            } else if (node instanceof Expr.Attribute attribute) {
                names.add(attribute.attr());
            } else if (node instanceof Node.Keyword keyword) {
                add(names, keyword.arg());
            } else if (node instanceof Stmt.Global global) {
                names.addAll(global.names());
            } else if (node instanceof Stmt.Nonlocal nonlocal) {
                names.addAll(nonlocal.names());
            } else {
                add(names, boundBy(node));
            }
        });
        return names;
    }

    /** The variable that this very node binds, assigns or deletes, if any; {@code *} for a star import. */
    public static @Nullable String boundBy(Node node) {
        if (node instanceof Expr.Name name) {
            return name.ctx() == Expr.Context.LOAD ? null : name.id();
        } else if (node instanceof Stmt.FunctionDef function) {
            return function.name();
        } else if (node instanceof Stmt.ClassDef type) {
            return type.name();
        } else if (node instanceof Node.Alias alias) {
            return alias.asname() != null ? alias.asname() : root(alias.name());
        } else if (node instanceof Node.ExceptHandler handler) {
            return handler.name();
        } else if (node instanceof Pattern.MatchAs capture) {
            return capture.name();
        } else if (node instanceof Pattern.MatchStar star) {
            return star.name();
        } else if (node instanceof Pattern.MatchMapping mapping) {
            return mapping.rest();
        }
        return node instanceof Node.TypeParam parameter ? parameter.name() : null;
    }

    /** Whether source can spell this name. */
    public static boolean isIdentifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < 128 && c != '_' && !Character.isLetter(c) && (i == 0 || !Character.isDigit(c))) {
                return false;
            }
        }
        return !name.isEmpty() && !KEYWORDS.contains(name);
    }

    /** The name as source spells it. A tree may hold one that source cannot, such as {@code @tmp}, to be sure it is fresh. */
    public static String spelled(String name) {
        if (isIdentifier(name)) {
            return name;
        }
        StringBuilder spelled = new StringBuilder("_plm");
        name.codePoints().forEach(c -> spelled.append('_').append(Integer.toHexString(c)));
        return spelled.toString();
    }

    /** The first part of a dotted name. */
    public static String root(String dotted) {
        int dot = dotted.indexOf('.');
        return dot < 0 ? dotted : dotted.substring(0, dot);
    }

    /** The names in a text, with white space between them. */
    public static Set<String> setOf(String names) {
        return Set.of(names.split("\\s+"));
    }

    private static void add(Set<String> names, @Nullable String name) {
        if (name != null) {
            names.add(name);
        }
    }
}
