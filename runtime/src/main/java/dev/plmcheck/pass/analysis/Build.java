package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Operator;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import java.util.Arrays;
import java.util.List;

/** Short ways to make the nodes that passes add. Each takes its parent's place in the source. */
public final class Build {
    private Build() {}

    public static Expr constant(Object value) {
        return new Expr.Constant(Span.NONE, value);
    }

    public static Expr list(List<Expr> items) {
        return new Expr.ListExpr(Span.NONE, items, Expr.Context.LOAD);
    }

    public static Expr item(Expr container, int index) {
        return new Expr.Subscript(Span.NONE, container, Expr.constant(index), Expr.Context.LOAD);
    }

    public static Expr attribute(String owner, String name) {
        return new Expr.Attribute(Span.NONE, Expr.load(owner), name, Expr.Context.LOAD);
    }

    public static Expr method(String owner, String name, Expr... args) {
        return new Expr.Call(Span.NONE, attribute(owner, name), List.of(args), List.of());
    }

    public static Expr either(Expr test, Expr body, Expr orelse) {
        return new Expr.IfExp(Span.NONE, test, body, orelse);
    }

    public static Expr logical(Operator op, Expr left, Expr right) {
        return new Expr.BoolOp(Span.NONE, op, List.of(left, right));
    }

    public static Expr not(Expr operand) {
        return new Expr.UnaryOp(Span.NONE, Operator.NOT, operand);
    }

    /** A site's request, as the three items {@code name, [args], {kwargs}}, with these for its arguments. */
    public static List<Expr> request(Site site, List<Expr> arguments) {
        int positional = site.args().size();
        List<Expr> names = site.call().keywords().stream()
                .<Expr>map(keyword -> Expr.constant(String.valueOf(keyword.arg())))
                .toList();
        return List.of(
                Expr.constant(site.tool()),
                list(arguments.subList(0, positional)),
                new Expr.DictExpr(Span.NONE, names, arguments.subList(positional, arguments.size())));
    }

    public static Stmt assign(String name, Expr value) {
        return new Stmt.Assign(Span.NONE, List.of(Expr.store(name)), value);
    }

    public static Stmt statement(Expr value) {
        return new Stmt.ExprStmt(Span.NONE, value);
    }

    public static Stmt function(String name, List<Expr> decorators, List<Stmt> body, String... parameters) {
        return new Stmt.FunctionDef(Span.NONE, name, signature(parameters), body, decorators, null, List.of(), false);
    }

    public static Expr lambda(Expr body, String... parameters) {
        return new Expr.Lambda(Span.NONE, signature(parameters), body);
    }

    /** The first place in a module for a new statement: after the docstring and the imports from {@code __future__}. */
    public static int firstPlace(List<Stmt> body) {
        return (int) body.stream()
                .takeWhile(statement ->
                        (statement instanceof Stmt.ExprStmt alone && alone.value() instanceof Expr.Constant)
                                || (statement instanceof Stmt.ImportFrom from && "__future__".equals(from.module())))
                .count();
    }

    private static Node.Arguments signature(String... parameters) {
        List<Node.Arg> args = Arrays.stream(parameters)
                .map(parameter -> new Node.Arg(Span.NONE, parameter, null))
                .toList();
        return new Node.Arguments(List.of(), args, null, List.of(), List.of(), null, List.of());
    }
}
