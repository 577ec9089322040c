package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Pattern;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** New names for variables, in every scope at once. */
record Renaming(Map<String, String> names) {
    Script apply(Script script) {
        return Trees.transform(script, this::renamed);
    }

    private Node renamed(Node node) {
        if (node instanceof Expr.Name n) {
            return new Expr.Name(n.span(), of(n.id()), n.ctx());
        } else if (node instanceof Node.Arg n) {
            return new Node.Arg(n.span(), of(n.arg()), n.annotation());
        } else if (node instanceof Stmt.FunctionDef n) {
            return new Stmt.FunctionDef(
                    n.span(),
                    of(n.name()),
                    n.args(),
                    n.body(),
                    n.decoratorList(),
                    n.returns(),
                    n.typeParams(),
                    n.async());
        } else if (node instanceof Stmt.ClassDef n) {
            return new Stmt.ClassDef(
                    n.span(), of(n.name()), n.bases(), n.keywords(), n.body(), n.decoratorList(), n.typeParams());
        } else if (node instanceof Stmt.Global n) {
            return new Stmt.Global(n.span(), all(n.names()));
        } else if (node instanceof Stmt.Nonlocal n) {
            return new Stmt.Nonlocal(n.span(), all(n.names()));
        } else if (node instanceof Node.ExceptHandler n) {
            return new Node.ExceptHandler(n.span(), n.type(), ifAny(n.name()), n.body());
        } else if (node instanceof Node.Alias n) {
            return new Node.Alias(n.span(), n.name(), ifAny(n.asname()));
        } else if (node instanceof Pattern.MatchAs n) {
            return new Pattern.MatchAs(n.span(), n.pattern(), ifAny(n.name()));
        } else if (node instanceof Pattern.MatchStar n) {
            return new Pattern.MatchStar(n.span(), ifAny(n.name()));
        } else if (node instanceof Pattern.MatchMapping n) {
            return new Pattern.MatchMapping(n.span(), n.keys(), n.patterns(), ifAny(n.rest()));
        } else if (node instanceof Expr.Constant n && n.value() instanceof String text) {
            return new Expr.Constant(n.span(), of(text)); // Reflection names a variable by a string.
        }
        return node;
    }

    private String of(String name) {
        return names.getOrDefault(name, name);
    }

    private @Nullable String ifAny(@Nullable String name) {
        return name == null ? null : of(name);
    }

    private List<String> all(List<String> declared) {
        return declared.stream().map(this::of).toList();
    }
}
