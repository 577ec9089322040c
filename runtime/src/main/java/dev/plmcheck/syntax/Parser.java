package dev.plmcheck.syntax;

/** Turns Python source into a tree. */
public interface Parser {
    /** Throws {@link InvalidSyntax} if the source is not Python 3.12. */
    Script parse(String source);
}
