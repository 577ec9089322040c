package dev.plmcheck.pass.ahead;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Literal;
import dev.plmcheck.syntax.Operator;
import java.math.BigInteger;
import java.util.List;

/** What a scout may conclude of an operator or a display from what it knows of the operands. */
final class Operations {
    private static final BigInteger LARGEST_EXPONENT = BigInteger.valueOf(64);

    private Operations() {}

    static Value apply(Expr operation, List<Value> operands) {
        int trust = Value.EXACT;
        for (Value operand : operands) {
            if (!operand.isKnown()) {
                return Value.UNKNOWN;
            }
            trust = Math.min(trust, operand.trust());
        }
        if (comparesIdentity(operation) || mayTakeAges(operation)) {
            return Value.UNKNOWN;
        }
        Value.Kind kind = isScalar(operation, operands) ? Value.Kind.SCALAR : Value.Kind.DATA;
        if (trust == Value.EXACT) {
            return new Value(operation, trust, kind);
        }
        boolean sequence = (operation instanceof Expr.ListExpr || operation instanceof Expr.TupleExpr)
                && operands.stream().noneMatch(operand -> operand.expr() instanceof Expr.Starred);
        return new Value(operation, sequence ? trust + 1 : 0, kind);
    }

    private static boolean isScalar(Expr operation, List<Value> operands) {
        if (operation instanceof Expr.BinOp binary) {
            long scalars = operands.stream()
                    .filter(operand -> operand.kind() == Value.Kind.SCALAR)
                    .count();
            return scalars >= (binary.op() == Operator.MULT ? 2 : 1);
        }
        return operation instanceof Expr.JoinedStr
                || operation instanceof Expr.Compare
                || operation instanceof Expr.UnaryOp;
    }

    /** A copy is equal to its original, but is not it. */
    private static boolean comparesIdentity(Expr operation) {
        return operation instanceof Expr.Compare compare
                && (compare.ops().contains(Operator.IS) || compare.ops().contains(Operator.IS_NOT))
                && !(compare.ops().size() == 1
                        && compare.comparators().get(0) instanceof Expr.Constant constant
                        && (constant.value() instanceof Boolean
                                || constant.value().equals(Literal.NONE)));
    }

    /** The program may raise before it gets here, and must not hang on what it would never have computed. */
    private static boolean mayTakeAges(Expr operation) {
        return operation instanceof Expr.BinOp binary
                && (binary.op() == Operator.POW || binary.op() == Operator.L_SHIFT)
                && !(binary.right() instanceof Expr.Constant constant
                        && (!(constant.value() instanceof BigInteger exponent)
                                || exponent.compareTo(LARGEST_EXPONENT) <= 0));
    }
}
