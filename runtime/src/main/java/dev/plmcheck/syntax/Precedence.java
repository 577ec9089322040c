package dev.plmcheck.syntax;

/** How tightly an expression binds, loosest first. */
enum Precedence {
    NAMED,
    YIELD,
    TUPLE,
    TEST,
    OR,
    AND,
    NOT,
    COMPARE,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    SHIFT,
    SUM,
    PRODUCT,
    UNARY,
    POWER,
    AWAIT,
    ATOM;

    private static final Precedence[] ALL = values();

    @SuppressWarnings("EnumOrdinal") // The order of declaration is the meaning of this type.
    Precedence tighter() {
        return ALL[ordinal() + 1];
    }
}
