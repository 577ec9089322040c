package dev.plmcheck.generators.reduction;

import static dev.plmcheck.generators.reduction.Edits.eachWithoutOne;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Pattern;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Replaces an expression with a constant, with a part of itself, or with the plainest thing that has an effect. */
final class Simplifications {
    private Simplifications() {}

    /** Works on the node's children, because what may stand in a place depends on the parent. */
    static List<Script> propose(Script program, Node parent) {
        List<Script> proposals = new ArrayList<>();
        if (parent instanceof Expr.JoinedStr || parent instanceof Pattern) {
            return proposals;
        }
        Set<String> own = Usage.of(program).bound();
        for (Node child : Trees.children(parent)) {
            if (child instanceof Expr expr && isValue(expr, parent)) {
                for (Expr simpler : simpler(expr, parent, own)) {
                    proposals.add(Edits.sweep(program, Edits.replace(program, expr, simpler)));
                }
            }
        }
        return proposals;
    }

    private static boolean isValue(Expr expr, Node parent) {
        if (parent instanceof Expr.Call call && call.func() == expr) {
            return false;
        } else if (parent instanceof Expr.FormattedValue field && field.formatSpec() == expr) {
            return false;
        } else if (parent instanceof Node.ExceptHandler) {
            return !(expr instanceof Expr.Name);
        }
        return isRead(expr) && !(expr instanceof Expr.Constant || expr instanceof Expr.Slice);
    }

    private static boolean isRead(Expr expr) {
        if (expr instanceof Expr.Name e) {
            return e.ctx() == Expr.Context.LOAD;
        } else if (expr instanceof Expr.Attribute e) {
            return e.ctx() == Expr.Context.LOAD;
        } else if (expr instanceof Expr.Subscript e) {
            return e.ctx() == Expr.Context.LOAD;
        } else if (expr instanceof Expr.Starred e) {
            return e.ctx() == Expr.Context.LOAD;
        } else if (expr instanceof Expr.ListExpr e) {
            return e.ctx() == Expr.Context.LOAD;
        }
        return !(expr instanceof Expr.TupleExpr e) || e.ctx() == Expr.Context.LOAD;
    }

    private static List<Expr> simpler(Expr expr, Node parent, Set<String> own) {
        List<Expr> simpler = new ArrayList<>();
        boolean iterated = (parent instanceof Stmt.For loop && loop.iter() == expr)
                || (parent instanceof Node.Comprehension clause && clause.iter() == expr);
        // A number in these places would fail too, but nobody would write one.
        boolean object = (parent instanceof Expr.Subscript item && item.value() == expr)
                || parent instanceof Expr.Attribute
                || parent instanceof Node.WithItem;
        if (iterated) {
            simpler.add(new Expr.ListExpr(Span.NONE, List.of(Expr.constant(1)), Expr.Context.LOAD));
            simpler.add(new Expr.ListExpr(Span.NONE, List.of(Expr.constant(1), Expr.constant(2)), Expr.Context.LOAD));
        } else if (isCondition(expr, parent)) {
            simpler.add(new Expr.Constant(Span.NONE, false));
            simpler.add(new Expr.Constant(Span.NONE, true));
        } else if (!(parent instanceof Stmt.ExprStmt) && !object) {
            simpler.add(Expr.constant(parent instanceof Expr.Subscript ? 0 : 1));
        }
        parts(expr, simpler);
        if (expr instanceof Expr.Subscript item && item.value() instanceof Expr.ListExpr list) {
            parts(list, simpler);
        }
        shortened(expr, simpler);
        if (!object
                && !(expr instanceof Expr.Name)
                && !Collections.disjoint(Usage.of(expr).read(), own)) {
            simpler.add(Expr.call("print", Expr.constant(1)));
        }
        return simpler;
    }

    private static boolean isCondition(Expr expr, Node parent) {
        return parent instanceof Stmt.If
                || parent instanceof Stmt.Assert
                || parent instanceof Expr.BoolOp
                || (parent instanceof Expr.IfExp choice && choice.test() == expr);
    }

    /** The nearest expressions inside that could stand alone. Constants are tried already. */
    private static void parts(Node node, List<Expr> out) {
        for (Node child : Trees.children(node)) {
            boolean callee = node instanceof Expr.Call call && call.func() == child;
            boolean wrapper = child instanceof Expr.Starred
                    || child instanceof Expr.Slice
                    || child instanceof Expr.FormattedValue;
            if (!(child instanceof Expr expr) || wrapper || (callee && !isPath(expr))) {
                parts(child, out);
            } else if (!callee && isRead(expr) && !(expr instanceof Expr.Constant) && !isInputs(expr)) {
                out.add(expr);
            }
        }
    }

    private static boolean isPath(Expr expr) {
        return expr instanceof Expr.Name || (expr instanceof Expr.Attribute attribute && isPath(attribute.value()));
    }

    private static boolean isInputs(Expr expr) {
        return expr instanceof Expr.Name name && name.id().equals("inputs");
    }

    private static void shortened(Expr expr, List<Expr> out) {
        if (expr instanceof Expr.Call e) {
            arguments(e, out);
        } else if (expr instanceof Expr.ListExpr e) {
            eachWithoutOne(e.elts()).forEach(rest -> out.add(new Expr.ListExpr(e.span(), rest, e.ctx())));
        } else if (expr instanceof Expr.TupleExpr e) {
            eachWithoutOne(e.elts()).forEach(rest -> out.add(new Expr.TupleExpr(e.span(), rest, e.ctx())));
        } else if (expr instanceof Expr.SetExpr e && e.elts().size() > 1) {
            eachWithoutOne(e.elts()).forEach(rest -> out.add(new Expr.SetExpr(e.span(), rest)));
        } else if (expr instanceof Expr.JoinedStr e) {
            eachWithoutOne(e.values()).forEach(rest -> out.add(new Expr.JoinedStr(e.span(), rest)));
        } else if (expr instanceof Expr.BoolOp e && e.values().size() > 2) {
            eachWithoutOne(e.values()).forEach(rest -> out.add(new Expr.BoolOp(e.span(), e.op(), rest)));
        } else if (expr instanceof Expr.DictExpr e) {
            for (int i = 0; i < e.values().size(); i++) {
                out.add(new Expr.DictExpr(e.span(), Edits.without(e.keys(), i), Edits.without(e.values(), i)));
            }
        } else if (expr instanceof Expr.ListComp e) {
            for (Node.Comprehension loop : e.generators()) {
                out.add(Edits.replace(
                        e, loop, new Node.Comprehension(loop.target(), loop.iter(), List.of(), loop.isAsync())));
            }
        }
    }

    /** A call keeps the tool's name and one argument, without which it would only fail in another way. */
    private static void arguments(Expr.Call call, List<Expr> out) {
        int named = call.func() instanceof Expr.Name name && name.id().equals("tool") ? 1 : 0;
        if (call.args().size() + call.keywords().size() > named + 1) {
            eachWithoutOne(call.keywords())
                    .forEach(rest -> out.add(new Expr.Call(call.span(), call.func(), call.args(), rest)));
            for (int i = call.args().size() - 1; i > named; i--) {
                out.add(new Expr.Call(call.span(), call.func(), Edits.without(call.args(), i), call.keywords()));
            }
        }
    }
}
