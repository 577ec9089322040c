package dev.plmcheck.guest;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets the guest see each error just before any of the program's code does. A probe is a clause {@code except probe():}
 * that matches nothing, so it changes no traceback and costs nothing until something is raised. Watching the handlers,
 * and not the host, sees an error that a pass's helper held back at the moment when it does arrive.
 */
final class Probes {
    private static final Node.ExceptHandler CAUGHT = probe("__host_caught__");
    private static final Node.ExceptHandler RAISED = probe("__host_raised__");

    private Probes() {}

    static Script inHandlers(Script tree) {
        return probed(tree, false);
    }

    /** Also sees what Python itself swallows, such as the StopIteration of a {@code __next__}. */
    static Script inHandlersAndFunctions(Script tree) {
        return probed(tree, true);
    }

    private static <N extends Node> N probed(N parent, boolean functions) {
        return Trees.mapChildren(parent, child -> {
            if (child instanceof Expr) {
                return child;
            }
            Node node = probed(child, functions);
            if (node instanceof Stmt.Try statement) {
                return attempt(statement);
            } else if (node instanceof Stmt.With statement) {
                return with(statement);
            }
            return functions && node instanceof Stmt.FunctionDef function
                    ? Trees.mapBlocks(function, Probes::body)
                    : node;
        });
    }

    private static Stmt attempt(Stmt.Try statement) {
        Stmt inner = null;
        if (!statement.handlers().isEmpty() || !statement.orelse().isEmpty()) {
            List<Node.ExceptHandler> handlers = new ArrayList<>(statement.handlers());
            if (!statement.star() && !handlers.isEmpty()) {
                handlers.add(0, CAUGHT);
            }
            List<Stmt> body = statement.star() ? guarded(statement.body(), CAUGHT) : statement.body();
            inner = new Stmt.Try(statement.span(), body, handlers, statement.orelse(), List.of(), statement.star());
        }
        if (statement.finalbody().isEmpty()) {
            return inner == null ? statement : inner;
        }
        List<Stmt> body = inner == null ? statement.body() : List.of(inner);
        return new Stmt.Try(statement.span(), body, List.of(CAUGHT), List.of(), statement.finalbody(), false);
    }

    /** Each manager's {@code __exit__} is a handler, for the later items as for the body. */
    private static Stmt with(Stmt.With statement) {
        List<Node.WithItem> items = statement.items();
        if (items.isEmpty()) {
            return statement;
        }
        List<Stmt> body = items.size() == 1
                ? statement.body()
                : List.of(with(new Stmt.With(
                        statement.span(), items.subList(1, items.size()), statement.body(), statement.async())));
        return new Stmt.With(statement.span(), items.subList(0, 1), guarded(body, CAUGHT), statement.async());
    }

    private static List<Stmt> body(List<Stmt> body) {
        boolean documented = body.get(0) instanceof Stmt.ExprStmt first && first.value() instanceof Expr.Constant;
        if (!documented) {
            return guarded(body, RAISED);
        }
        return body.size() == 1
                ? body
                : List.of(
                        body.get(0),
                        guarded(body.subList(1, body.size()), RAISED).get(0));
    }

    private static List<Stmt> guarded(List<Stmt> body, Node.ExceptHandler probe) {
        return List.of(new Stmt.Try(Span.NONE, body, List.of(probe), List.of(), List.of(), false));
    }

    private static Node.ExceptHandler probe(String function) {
        return new Node.ExceptHandler(Span.NONE, Expr.call(function), null, List.of(new Stmt.Pass(Span.NONE)));
    }
}
