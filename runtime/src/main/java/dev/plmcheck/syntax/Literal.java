package dev.plmcheck.syntax;

/** A constant that has no Java counterpart, as Python's {@code repr} writes it: None, bytes, a complex number. */
public record Literal(String source) {
    public static final Literal NONE = new Literal("None");
    public static final Literal ELLIPSIS = new Literal("...");

    /** The constant whose {@code repr} is given. */
    public static Literal ofRepr(String repr) {
        if (repr.equals("Ellipsis")) {
            return ELLIPSIS;
        }
        return new Literal(repr.equals("infj") ? "1e999j" : repr);
    }
}
