package dev.plmcheck.syntax;

/** Every boolean, binary, unary and comparison operator. */
public enum Operator {
    OR("or", Precedence.OR),
    AND("and", Precedence.AND),
    NOT("not ", Precedence.NOT),
    EQ("==", Precedence.COMPARE),
    NOT_EQ("!=", Precedence.COMPARE),
    LT("<", Precedence.COMPARE),
    LT_E("<=", Precedence.COMPARE),
    GT(">", Precedence.COMPARE),
    GT_E(">=", Precedence.COMPARE),
    IS("is", Precedence.COMPARE),
    IS_NOT("is not", Precedence.COMPARE),
    IN("in", Precedence.COMPARE),
    NOT_IN("not in", Precedence.COMPARE),
    BIT_OR("|", Precedence.BIT_OR),
    BIT_XOR("^", Precedence.BIT_XOR),
    BIT_AND("&", Precedence.BIT_AND),
    L_SHIFT("<<", Precedence.SHIFT),
    R_SHIFT(">>", Precedence.SHIFT),
    ADD("+", Precedence.SUM),
    SUB("-", Precedence.SUM),
    MULT("*", Precedence.PRODUCT),
    MAT_MULT("@", Precedence.PRODUCT),
    DIV("/", Precedence.PRODUCT),
    FLOOR_DIV("//", Precedence.PRODUCT),
    MOD("%", Precedence.PRODUCT),
    INVERT("~", Precedence.UNARY),
    U_ADD("+", Precedence.UNARY),
    U_SUB("-", Precedence.UNARY),
    POW("**", Precedence.POWER);

    final String symbol;
    final Precedence precedence;

    Operator(String symbol, Precedence precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }
}
