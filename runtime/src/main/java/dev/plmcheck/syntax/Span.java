package dev.plmcheck.syntax;

/** A node's place in the original source. Lines count from 1, and columns from 0. */
public record Span(int line, int column, int endLine, int endColumn) {
    /** For a node that a pass makes: it takes its parent's place. */
    public static final Span NONE = new Span(0, 0, 0, 0);
}
