package dev.plmcheck.rewrite;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Formatters reindent docstrings by design, and that is no finding. */
final class Docstrings {
    private Docstrings() {}

    /** The rewritten tree, with each docstring that differs from an original only in its margins put back. */
    static Script restore(Script original, Script rewritten) {
        Map<String, Deque<Object>> originals = new HashMap<>();
        Trees.transform(original, node -> {
            Expr.Constant docstring = docstring(node);
            if (docstring != null) {
                originals
                        .computeIfAbsent(words(docstring), key -> new ArrayDeque<>())
                        .add(docstring.value());
            }
            return node;
        });
        return Trees.transform(rewritten, node -> {
            Expr.Constant docstring = docstring(node);
            Deque<Object> alike = docstring == null ? null : originals.get(words(docstring));
            if (docstring == null || alike == null || alike.isEmpty()) {
                return node;
            }
            // A pass that drops or reorders definitions leaves the others' docstrings as they were.
            Object text = alike.remove(docstring.value()) ? docstring.value() : alike.remove();
            Stmt first = body(node).get(0);
            Stmt restored = new Stmt.ExprStmt(first.span(), new Expr.Constant(docstring.span(), text));
            return Trees.mapChildren(node, child -> child == first ? restored : child);
        });
    }

    private static Expr.@Nullable Constant docstring(Node node) {
        List<Stmt> body = body(node);
        return !body.isEmpty()
                        && body.get(0) instanceof Stmt.ExprStmt first
                        && first.value() instanceof Expr.Constant constant
                        && constant.value() instanceof String
                ? constant
                : null;
    }

    private static List<Stmt> body(Node node) {
        if (node instanceof Stmt.FunctionDef function) {
            return function.body();
        } else if (node instanceof Stmt.ClassDef type) {
            return type.body();
        }
        return node instanceof Script script ? script.body() : List.of();
    }

    private static String words(Expr.Constant docstring) {
        return docstring.value().toString().strip().lines().map(String::strip).collect(Collectors.joining("\n"));
    }
}
