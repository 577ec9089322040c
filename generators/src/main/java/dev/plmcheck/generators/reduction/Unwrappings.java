package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Pattern;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.List;

/** Replaces a compound statement with what it holds: its blocks, the names that it binds, or its header's calls. */
final class Unwrappings {
    private Unwrappings() {}

    static List<Script> propose(Script program, Node node) {
        if (!(node instanceof Stmt statement) || node instanceof Stmt.FunctionDef) {
            return List.of();
        }
        List<List<Stmt>> blocks = new ArrayList<>(Edits.blocks(node));
        for (Node child : Trees.children(node)) {
            if (child instanceof Node.ExceptHandler || child instanceof Node.MatchCase) {
                blocks.addAll(Edits.blocks(child));
            }
        }
        if (blocks.isEmpty()) {
            return List.of();
        }
        List<List<Stmt>> replacements = new ArrayList<>(blocks);
        List<Stmt> all = blocks.stream().flatMap(List::stream).toList();
        replacements.add(all);
        List<Stmt> header = header(statement);
        if (!header.isEmpty()) {
            replacements.add(header);
            replacements.add(Edits.joined(header, all));
        }
        if (node instanceof Stmt.For || node instanceof Stmt.While) {
            List<Stmt> turn =
                    Edits.remove(new Script(blocks.get(0)), Unwrappings::jumps).body();
            replacements.add(Edits.joined(header, turn));
        } else if (node instanceof Stmt.With with) {
            replacements.add(List.of(suppressing(with)));
        }
        return replacements.stream()
                .map(replacement -> Edits.sweep(program, Edits.splice(program, statement, replacement)))
                .toList();
    }

    private static boolean jumps(Stmt statement) {
        return statement instanceof Stmt.Break || statement instanceof Stmt.Continue;
    }

    /** A context manager takes five lines to define, and often matters only for what it catches. */
    private static Stmt suppressing(Stmt.With with) {
        Node.ExceptHandler handler =
                new Node.ExceptHandler(with.span(), Expr.load("Exception"), null, List.of(new Stmt.Pass(with.span())));
        return new Stmt.Try(with.span(), with.body(), List.of(handler), List.of(), List.of(), false);
    }

    /** Simple statements that do what the header does. */
    private static List<Stmt> header(Stmt statement) {
        List<Stmt> statements = new ArrayList<>();
        if (statement instanceof Stmt.For loop) {
            Expr first =
                    loop.iter() instanceof Expr.ListExpr list && !list.elts().isEmpty()
                            ? list.elts().get(0)
                            : Expr.constant(1);
            statements.add(Edits.assign(loop.span(), loop.target(), first));
        } else if (statement instanceof Stmt.Match match) {
            for (Node.MatchCase option : match.cases()) {
                if (option.pattern() instanceof Pattern.MatchAs capture && capture.name() != null) {
                    statements.add(Edits.assign(match.span(), Expr.store(capture.name()), match.subject()));
                }
            }
        }
        for (Node child : Trees.children(statement)) {
            if (child instanceof Node.WithItem item && item.optionalVars() != null) {
                statements.add(Edits.assign(statement.span(), item.optionalVars(), Expr.constant(1)));
            } else if (child instanceof Expr expr && statements.isEmpty() && acts(expr)) {
                statements.add(new Stmt.ExprStmt(statement.span(), expr));
            }
        }
        return statements;
    }

    private static boolean acts(Expr expr) {
        return Trees.walk(expr).stream().anyMatch(node -> node instanceof Expr.Call || node instanceof Expr.NamedExpr);
    }
}
