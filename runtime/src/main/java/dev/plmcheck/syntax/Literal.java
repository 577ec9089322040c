package dev.plmcheck.syntax;

import java.util.function.Supplier;

/** A constant that has no Java counterpart, as Python's {@code repr} writes it: None, bytes, a complex number. */
public record Literal(String source) {
    public static final Literal NONE = new Literal("None");
    public static final Literal ELLIPSIS = new Literal("...");

    /** The constant of this Python type and {@code repr}. Throws {@link InvalidSyntax} if no constant has the type. */
    public static Literal of(String type, Supplier<String> repr) {
        return switch (type) {
            case "ellipsis" -> ELLIPSIS;
            case "complex" -> new Literal(repr.get().replace("inf", "1e999"));
            case "bytes", "frozenset" -> new Literal(repr.get());
            default -> throw new InvalidSyntax(0, "a constant cannot be a " + type);
        };
    }
}
