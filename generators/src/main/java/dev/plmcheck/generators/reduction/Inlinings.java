package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Puts a variable's value where it is read, and a function's or method's body where it is used. */
final class Inlinings {
    private Inlinings() {}

    static List<Script> propose(Script program, Node node) {
        if (node instanceof Stmt.Assign assign
                && assign.targets().size() == 1
                && assign.targets().get(0) instanceof Expr.Name name) {
            return variable(program, assign, name.id());
        }
        List<Script> proposals = new ArrayList<>();
        if (node instanceof Stmt.FunctionDef function) {
            proposals.addAll(body(program, function, function.name(), function));
        } else if (node instanceof Stmt.ClassDef type) {
            for (Stmt member : type.body()) {
                if (member instanceof Stmt.FunctionDef method) {
                    proposals.addAll(body(program, type, type.name(), method));
                }
            }
        }
        return proposals;
    }

    private static List<Script> variable(Script program, Stmt.Assign assign, String name) {
        Script rest = Edits.splice(program, assign, List.of());
        long reads = Trees.walk(rest).stream().filter(node -> reads(node, name)).count();
        boolean atom = assign.value() instanceof Expr.Constant || assign.value() instanceof Expr.Name;
        if (reads == 0 || Usage.of(rest).bound().contains(name)) {
            return List.of();
        }
        Script constant = Trees.transform(rest, node -> reads(node, name) ? Expr.constant(1) : node);
        if (reads > 1 && !atom) {
            return List.of(constant);
        }
        Script inlined =
                Trees.transform(rest, node -> reads(node, name) ? Trees.at(node.span(), assign.value()) : node);
        return atom ? List.of(inlined) : List.of(inlined, constant);
    }

    private static List<Script> body(Script program, Stmt definition, String name, Stmt.FunctionDef function) {
        Script rest = Edits.splice(program, definition, List.of());
        List<Script> proposals = new ArrayList<>();
        List<Stmt> users = Trees.walk(rest).stream()
                .filter(node -> node instanceof Stmt)
                .map(Stmt.class::cast)
                .filter(statement -> Edits.headerReads(statement, Set.of(name)))
                .toList();
        if (!users.isEmpty()) {
            Stmt user = users.get(users.size() - 1);
            List<Stmt> body = unfolded(function, arguments(user, name));
            proposals.add(Edits.splice(rest, user, body));
            proposals.add(Edits.splice(rest, user, Edits.joined(body, List.of(withoutCalls(user, name)))));
        }
        proposals.add(Edits.splice(program, definition, unfolded(function, List.of())));
        return proposals.stream()
                .map(proposal -> Edits.sweep(program, Edits.cascade(program, proposal)))
                .toList();
    }

    private static List<Expr> arguments(Stmt user, String name) {
        for (Node node : Trees.walk(user)) {
            if (node instanceof Expr.Call call && reads(call.func(), name)) {
                return call.args();
            }
        }
        return List.of();
    }

    private static Stmt withoutCalls(Stmt user, String name) {
        return Trees.transform(
                user, node -> node instanceof Expr.Call call && reads(call.func(), name) ? Expr.constant(1) : node);
    }

    /** The function's body as plain statements, after its parameters are bound. */
    private static List<Stmt> unfolded(Stmt.FunctionDef function, List<Expr> arguments) {
        List<Stmt> statements = new ArrayList<>();
        Usage usage = Usage.of(new Script(function.body()));
        List<String> parameters = List.copyOf(Usage.of(function.args()).bound());
        for (int i = 0; i < parameters.size(); i++) {
            if (usage.read().contains(parameters.get(i))) {
                boolean given = i < arguments.size() && !(arguments.get(i) instanceof Expr.Starred);
                statements.add(Edits.assign(
                        function.span(), Expr.store(parameters.get(i)), given ? arguments.get(i) : Expr.constant(1)));
            }
        }
        statements.addAll(Edits.rewrite(new Script(function.body()), Inlinings::outsideFunction)
                .body());
        return statements;
    }

    private static List<Stmt> outsideFunction(Stmt statement) {
        Expr value = statement instanceof Stmt.Return exit ? exit.value() : null;
        if (statement instanceof Stmt.ExprStmt s && s.value() instanceof Expr.Yield yield) {
            value = yield.value();
        } else if (!(statement instanceof Stmt.Return)) {
            return statement instanceof Stmt.Global || statement instanceof Stmt.Nonlocal
                    ? List.of()
                    : List.of(statement);
        }
        return value == null ? List.of() : List.of(Edits.assign(statement.span(), Expr.store("result"), value));
    }

    private static boolean reads(Node node, String name) {
        return node instanceof Expr.Name variable
                && variable.ctx() == Expr.Context.LOAD
                && variable.id().equals(name);
    }
}
