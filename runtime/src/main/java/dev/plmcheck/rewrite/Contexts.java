package dev.plmcheck.rewrite;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python refuses a tree that stores to a name marked {@code Load}, or the like. Printed as source, it would run. */
final class Contexts {
    private Contexts() {}

    static void check(Node tree) {
        check(tree, Expr.Context.LOAD);
    }

    private static void check(Node node, Expr.Context expected) {
        Expr.Context actual = context(node);
        if (actual != null && actual != expected) {
            throw new InvalidSyntax(
                    node.span().line(), "an expression has the context " + actual + " where it needs " + expected);
        }
        boolean unpacks =
                node instanceof Expr.TupleExpr || node instanceof Expr.ListExpr || node instanceof Expr.Starred;
        Expr.Context binding = node instanceof Stmt.Delete ? Expr.Context.DEL : Expr.Context.STORE;
        List<? extends @Nullable Node> targets = targets(node);
        for (Node child : Trees.children(node)) {
            boolean isTarget = !targets.isEmpty() && targets.stream().anyMatch(target -> target == child);
            check(child, isTarget ? binding : unpacks ? expected : Expr.Context.LOAD);
        }
    }

    private static List<? extends @Nullable Node> targets(Node node) {
        if (node instanceof Stmt.Assign s) {
            return s.targets();
        } else if (node instanceof Stmt.Delete s) {
            return s.targets();
        } else if (node instanceof Stmt.AugAssign s) {
            return List.of(s.target());
        } else if (node instanceof Stmt.AnnAssign s) {
            return List.of(s.target());
        } else if (node instanceof Stmt.For s) {
            return List.of(s.target());
        } else if (node instanceof Stmt.TypeAlias s) {
            return List.of(s.name());
        } else if (node instanceof Expr.NamedExpr e) {
            return List.of(e.target());
        } else if (node instanceof Node.Comprehension loop) {
            return List.of(loop.target());
        }
        return node instanceof Node.WithItem item ? Collections.singletonList(item.optionalVars()) : List.of();
    }

    private static Expr.@Nullable Context context(Node node) {
        if (node instanceof Expr.Name e) {
            return e.ctx();
        } else if (node instanceof Expr.Attribute e) {
            return e.ctx();
        } else if (node instanceof Expr.Subscript e) {
            return e.ctx();
        } else if (node instanceof Expr.Starred e) {
            return e.ctx();
        } else if (node instanceof Expr.ListExpr e) {
            return e.ctx();
        }
        return node instanceof Expr.TupleExpr e ? e.ctx() : null;
    }
}
