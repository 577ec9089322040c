package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Literal;
import dev.plmcheck.syntax.Operator;
import java.util.List;
import java.util.function.Predicate;

/** Expressions that build plain data, and can neither raise nor run any of the program's code. */
public final class Plain {
    private Plain() {}

    public static boolean isLiteral(Expr expr) {
        return isBuiltFrom(expr, part -> false);
    }

    /** Whether it is made of constants, lists, tuples, dictionaries with constant keys, and parts that are allowed. */
    public static boolean isBuiltFrom(Expr expr, Predicate<Expr> allowed) {
        if (expr instanceof Expr.Constant constant) {
            return !(constant.value() instanceof Literal literal) || literal.equals(Literal.NONE);
        } else if (expr instanceof Expr.UnaryOp negation && negation.op() == Operator.U_SUB) {
            return negation.operand() instanceof Expr.Constant constant && constant.value() instanceof Number;
        } else if (expr instanceof Expr.ListExpr list) {
            return all(list.elts(), allowed);
        } else if (expr instanceof Expr.TupleExpr tuple) {
            return all(tuple.elts(), allowed);
        } else if (expr instanceof Expr.DictExpr dict) {
            return dict.keys().stream().allMatch(Expr.Constant.class::isInstance) && all(dict.values(), allowed);
        }
        return allowed.test(expr);
    }

    private static boolean all(List<Expr> parts, Predicate<Expr> allowed) {
        return parts.stream().allMatch(part -> isBuiltFrom(part, allowed));
    }
}
