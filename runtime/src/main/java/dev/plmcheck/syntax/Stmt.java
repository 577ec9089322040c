package dev.plmcheck.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Python's {@code Async...} and {@code TryStar} classes are flags on their plain forms. */
public sealed interface Stmt extends Node {
    record FunctionDef(
            Span span,
            String name,
            Arguments args,
            List<Stmt> body,
            List<Expr> decoratorList,
            @Nullable Expr returns,
            List<TypeParam> typeParams,
            boolean async)
            implements Stmt {}

    record ClassDef(
            Span span,
            String name,
            List<Expr> bases,
            List<Keyword> keywords,
            List<Stmt> body,
            List<Expr> decoratorList,
            List<TypeParam> typeParams)
            implements Stmt {}

    record Return(Span span, @Nullable Expr value) implements Stmt {}

    record Delete(Span span, List<Expr> targets) implements Stmt {}

    record Assign(Span span, List<Expr> targets, Expr value) implements Stmt {}

    record TypeAlias(Span span, Expr name, List<TypeParam> typeParams, Expr value) implements Stmt {}

    record AugAssign(Span span, Expr target, Operator op, Expr value) implements Stmt {}

    record AnnAssign(
            Span span,
            Expr target,
            Expr annotation,
            @Nullable Expr value,
            boolean simple) implements Stmt {}

    record For(Span span, Expr target, Expr iter, List<Stmt> body, List<Stmt> orelse, boolean async) implements Stmt {}

    record While(Span span, Expr test, List<Stmt> body, List<Stmt> orelse) implements Stmt {}

    record If(Span span, Expr test, List<Stmt> body, List<Stmt> orelse) implements Stmt {}

    record With(Span span, List<WithItem> items, List<Stmt> body, boolean async) implements Stmt {}

    record Match(Span span, Expr subject, List<MatchCase> cases) implements Stmt {}

    record Raise(Span span, @Nullable Expr exc, @Nullable Expr cause) implements Stmt {}

    record Try(
            Span span,
            List<Stmt> body,
            List<ExceptHandler> handlers,
            List<Stmt> orelse,
            List<Stmt> finalbody,
            boolean star)
            implements Stmt {}

    record Assert(Span span, Expr test, @Nullable Expr msg) implements Stmt {}

    record Import(Span span, List<Alias> names) implements Stmt {}

    record ImportFrom(Span span, @Nullable String module, List<Alias> names, int level) implements Stmt {}

    record Global(Span span, List<String> names) implements Stmt {}

    record Nonlocal(Span span, List<String> names) implements Stmt {}

    /** An expression on its own: Python's {@code ast.Expr}. */
    record ExprStmt(Span span, Expr value) implements Stmt {}

    record Pass(Span span) implements Stmt {}

    record Break(Span span) implements Stmt {}

    record Continue(Span span) implements Stmt {}
}
