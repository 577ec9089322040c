package dev.plmcheck.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Any node of the tree. The records here are the parts that are neither statements, expressions nor patterns. */
public sealed interface Node
        permits Script,
                Stmt,
                Expr,
                Pattern,
                Node.Arguments,
                Node.Arg,
                Node.Keyword,
                Node.Alias,
                Node.WithItem,
                Node.Comprehension,
                Node.ExceptHandler,
                Node.MatchCase,
                Node.TypeParam {
    /** Where the node stood in the original source, or {@link Span#NONE}. */
    default Span span() {
        return Span.NONE;
    }

    /** A function's parameters. {@code kwDefaults} holds null for a keyword-only parameter without a default. */
    record Arguments(
            List<Arg> posonlyargs,
            List<Arg> args,
            @Nullable Arg vararg,
            List<Arg> kwonlyargs,
            List<@Nullable Expr> kwDefaults,
            @Nullable Arg kwarg,
            List<Expr> defaults)
            implements Node {
        public static final Arguments NONE =
                new Arguments(List.of(), List.of(), null, List.of(), List.of(), null, List.of());
    }

    record Arg(Span span, String arg, @Nullable Expr annotation) implements Node {}

    /** {@code arg=value}, or {@code **value} when {@code arg} is null. */
    record Keyword(Span span, @Nullable String arg, Expr value) implements Node {}

    record Alias(Span span, String name, @Nullable String asname) implements Node {}

    record WithItem(Expr contextExpr, @Nullable Expr optionalVars) implements Node {}

    record Comprehension(Expr target, Expr iter, List<Expr> ifs, boolean isAsync) implements Node {}

    record ExceptHandler(
            Span span, @Nullable Expr type, @Nullable String name, List<Stmt> body) implements Node {}

    record MatchCase(Pattern pattern, @Nullable Expr guard, List<Stmt> body) implements Node {}

    sealed interface TypeParam extends Node {
        String name();
    }

    record TypeVar(Span span, String name, @Nullable Expr bound) implements TypeParam {}

    record ParamSpec(Span span, String name) implements TypeParam {}

    record TypeVarTuple(Span span, String name) implements TypeParam {}
}
