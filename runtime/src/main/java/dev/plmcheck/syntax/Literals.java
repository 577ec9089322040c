package dev.plmcheck.syntax;

import java.math.BigInteger;

/** Writes constants as Python source. */
public final class Literals {
    /** Python refuses very long decimal literals, but no hexadecimal one. */
    private static final int DECIMAL_BITS = 8192;

    private Literals() {}

    /** The text as a double-quoted Python literal. */
    public static String quote(String text) {
        return constant(text, '"');
    }

    static String constant(Object value, char quote) {
        if (value instanceof String text) {
            return quote + escape(text, quote) + quote;
        } else if (value instanceof Boolean truth) {
            return truth ? "True" : "False";
        } else if (value instanceof BigInteger number && number.bitLength() > DECIMAL_BITS) {
            return (number.signum() < 0 ? "-0x" : "0x") + number.abs().toString(16);
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            return number.isNaN() ? "(1e999 - 1e999)" : number > 0 ? "1e999" : "-1e999";
        }
        return value instanceof Literal literal ? literal.source() : value.toString();
    }

    static String escape(String text, char quote) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == quote || c == '\\') {
                escaped.append('\\').append((char) c);
            } else if (c == '\n' || c == '\t') {
                escaped.append(c == '\n' ? "\\n" : "\\t");
            } else if (isVisible(c)) {
                escaped.appendCodePoint(c);
            } else {
                escaped.append(String.format(c < 0x100 ? "\\x%02x" : c < 0x10000 ? "\\u%04x" : "\\U%08x", c));
            }
        }
        return escaped.toString();
    }

    private static boolean isVisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
