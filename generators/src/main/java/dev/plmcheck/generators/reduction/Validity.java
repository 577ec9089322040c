package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.HashSet;
import java.util.Set;

/**
 * Spots the trees that plainly cannot compile, which cutting makes many of, before they cost a test.
 *
 * @param locals the names that the innermost function may bind
 * @param enclosing the names that the functions around it may bind
 */
record Validity(boolean inLoop, boolean inFunction, boolean async, Set<String> locals, Set<String> enclosing) {
    static boolean mayCompile(Script script) {
        return new Validity(false, false, false, Set.of(), Set.of()).holds(script);
    }

    private boolean holds(Node node) {
        if (!fits(node)) {
            return false;
        }
        for (Node child : Trees.children(node)) {
            if (!inside(node, child).holds(child)) {
                return false;
            }
        }
        return true;
    }

    private boolean fits(Node node) {
        if (node instanceof Stmt.Break || node instanceof Stmt.Continue) {
            return inLoop;
        } else if (node instanceof Stmt.Return || node instanceof Expr.Yield || node instanceof Expr.YieldFrom) {
            return inFunction;
        } else if (node instanceof Stmt.Nonlocal nonlocal) {
            return enclosing.containsAll(nonlocal.names());
        } else if (node instanceof Stmt.Try attempt) {
            return !attempt.handlers().isEmpty()
                    || (attempt.orelse().isEmpty() && !attempt.finalbody().isEmpty());
        }
        return async
                || !(node instanceof Expr.Await
                        || (node instanceof Stmt.For loop && loop.async())
                        || (node instanceof Stmt.With with && with.async()));
    }

    private Validity inside(Node parent, Node child) {
        if (parent instanceof Stmt.FunctionDef function && child instanceof Stmt) {
            return new Validity(false, true, function.async(), boundDirectly(function, new HashSet<>()), visible());
        } else if (parent instanceof Expr.Lambda) {
            return new Validity(false, true, false, Set.of(), visible());
        } else if (parent instanceof Stmt.ClassDef && child instanceof Stmt) {
            return new Validity(false, false, false, Set.of(), visible());
        }
        boolean looped = (parent instanceof Stmt.For || parent instanceof Stmt.While)
                && Edits.blocks(parent).get(0).stream().anyMatch(statement -> statement == child);
        return looped ? new Validity(true, inFunction, async, locals, enclosing) : this;
    }

    private Set<String> visible() {
        Set<String> names = new HashSet<>(enclosing);
        names.addAll(locals);
        return names;
    }

    private static Set<String> boundDirectly(Node node, Set<String> names) {
        for (Node child : Trees.children(node)) {
            String name = Usage.boundBy(child);
            if (name != null) {
                names.add(name);
            }
            if (!(child instanceof Stmt.FunctionDef || child instanceof Stmt.ClassDef)) {
                boundDirectly(child, names);
            }
        }
        return names;
    }
}
