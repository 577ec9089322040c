package dev.plmcheck.syntax;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Expr extends Node {
    /** Whether an expression is read, assigned or deleted. */
    enum Context {
        LOAD,
        STORE,
        DEL
    }

    record BoolOp(Span span, Operator op, List<Expr> values) implements Expr {}

    record NamedExpr(Span span, Expr target, Expr value) implements Expr {}

    record BinOp(Span span, Expr left, Operator op, Expr right) implements Expr {}

    record UnaryOp(Span span, Operator op, Expr operand) implements Expr {}

    record Lambda(Span span, Arguments args, Expr body) implements Expr {}

    record IfExp(Span span, Expr test, Expr body, Expr orelse) implements Expr {}

    /** A null key marks {@code **value}. */
    record DictExpr(Span span, List<@Nullable Expr> keys, List<Expr> values) implements Expr {}

    record SetExpr(Span span, List<Expr> elts) implements Expr {}

    record ListComp(Span span, Expr elt, List<Comprehension> generators) implements Expr {}

    record SetComp(Span span, Expr elt, List<Comprehension> generators) implements Expr {}

    record DictComp(Span span, Expr key, Expr value, List<Comprehension> generators) implements Expr {}

    record GeneratorExp(Span span, Expr elt, List<Comprehension> generators) implements Expr {}

    record Await(Span span, Expr value) implements Expr {}

    record Yield(Span span, @Nullable Expr value) implements Expr {}

    record YieldFrom(Span span, Expr value) implements Expr {}

    record Compare(Span span, Expr left, List<Operator> ops, List<Expr> comparators) implements Expr {}

    record Call(Span span, Expr func, List<Expr> args, List<Keyword> keywords) implements Expr {}

    /** A field of an f-string. {@code conversion} is -1, or the character after {@code !}. */
    record FormattedValue(
            Span span, Expr value, int conversion, @Nullable Expr formatSpec) implements Expr {}

    record JoinedStr(Span span, List<Expr> values) implements Expr {}

    /** {@code value} is a {@link String}, {@link Boolean}, {@link BigInteger}, {@link Double} or {@link Literal}. */
    record Constant(Span span, Object value) implements Expr {}

    record Attribute(Span span, Expr value, String attr, Context ctx) implements Expr {}

    record Subscript(Span span, Expr value, Expr slice, Context ctx) implements Expr {}

    record Starred(Span span, Expr value, Context ctx) implements Expr {}

    record Name(Span span, String id, Context ctx) implements Expr {}

    record ListExpr(Span span, List<Expr> elts, Context ctx) implements Expr {}

    record TupleExpr(Span span, List<Expr> elts, Context ctx) implements Expr {}

    record Slice(
            Span span,
            @Nullable Expr lower,
            @Nullable Expr upper,
            @Nullable Expr step) implements Expr {}

    static Name load(String id) {
        return new Name(Span.NONE, id, Context.LOAD);
    }

    static Name store(String id) {
        return new Name(Span.NONE, id, Context.STORE);
    }

    static Constant constant(String value) {
        return new Constant(Span.NONE, value);
    }

    static Constant constant(long value) {
        return new Constant(Span.NONE, BigInteger.valueOf(value));
    }

    static Call call(String function, Expr... args) {
        return new Call(Span.NONE, load(function), List.of(args), List.of());
    }
}
