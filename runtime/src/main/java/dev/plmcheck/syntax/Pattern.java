package dev.plmcheck.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pattern of a {@code match} statement. */
public sealed interface Pattern extends Node {
    record MatchValue(Span span, Expr value) implements Pattern {}

    /** {@code value} is a {@link Boolean} or {@link Literal#NONE}. */
    record MatchSingleton(Span span, Object value) implements Pattern {}

    record MatchSequence(Span span, List<Pattern> patterns) implements Pattern {}

    record MatchMapping(
            Span span,
            List<Expr> keys,
            List<Pattern> patterns,
            @Nullable String rest) implements Pattern {}

    record MatchClass(Span span, Expr cls, List<Pattern> patterns, List<String> kwdAttrs, List<Pattern> kwdPatterns)
            implements Pattern {}

    record MatchStar(Span span, @Nullable String name) implements Pattern {}

    record MatchAs(
            Span span, @Nullable Pattern pattern, @Nullable String name) implements Pattern {}

    record MatchOr(Span span, List<Pattern> patterns) implements Pattern {}
}
