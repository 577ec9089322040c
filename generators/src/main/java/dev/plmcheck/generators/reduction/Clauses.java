package dev.plmcheck.generators.reduction;

import static dev.plmcheck.generators.reduction.Edits.eachWithoutOne;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Pattern;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.List;

/** Drops one optional part of a statement, or turns it into a plainer kind of statement. */
final class Clauses {
    private Clauses() {}

    static List<Script> propose(Script program, Node node) {
        List<Node> smaller = new ArrayList<>();
        branches(node, smaller);
        definitions(node, smaller);
        simple(node, smaller);
        return smaller.stream()
                .map(replacement -> Edits.sweep(program, Edits.replace(program, node, replacement)))
                .toList();
    }

    private static void branches(Node node, List<Node> out) {
        if (node instanceof Stmt.If s) {
            out.add(new Stmt.If(s.span(), s.test(), s.body(), List.of()));
            if (!s.orelse().isEmpty()) {
                out.add(new Stmt.If(s.span(), Expr.constant(0), s.orelse(), List.of()));
            }
        } else if (node instanceof Stmt.For s) {
            out.add(new Stmt.For(s.span(), s.target(), s.iter(), s.body(), List.of(), s.async()));
        } else if (node instanceof Stmt.While s) {
            out.add(new Stmt.While(s.span(), s.test(), s.body(), List.of()));
        } else if (node instanceof Stmt.Try s) {
            out.add(new Stmt.Try(s.span(), s.body(), s.handlers(), List.of(), s.finalbody(), s.star()));
            out.add(new Stmt.Try(s.span(), s.body(), s.handlers(), s.orelse(), List.of(), s.star()));
            eachWithoutOne(s.handlers())
                    .forEach(rest ->
                            out.add(new Stmt.Try(s.span(), s.body(), rest, s.orelse(), s.finalbody(), s.star())));
        } else if (node instanceof Node.ExceptHandler h) {
            out.add(new Node.ExceptHandler(h.span(), h.type(), null, h.body()));
        } else if (node instanceof Stmt.With s && s.items().size() > 1) {
            eachWithoutOne(s.items()).forEach(rest -> out.add(new Stmt.With(s.span(), rest, s.body(), s.async())));
        } else if (node instanceof Node.WithItem item) {
            out.add(new Node.WithItem(item.contextExpr(), null));
        } else if (node instanceof Stmt.Match s && s.cases().size() > 1) {
            eachWithoutOne(s.cases()).forEach(rest -> out.add(new Stmt.Match(s.span(), s.subject(), rest)));
        } else if (node instanceof Node.MatchCase option) {
            out.add(new Node.MatchCase(option.pattern(), null, option.body()));
        } else if (node instanceof Pattern) {
            Trees.children(node).stream().filter(Pattern.class::isInstance).forEach(out::add);
        }
    }

    private static void definitions(Node node, List<Node> out) {
        if (node instanceof Stmt.FunctionDef f) {
            out.add(new Stmt.FunctionDef(
                    f.span(), f.name(), f.args(), f.body(), List.of(), null, List.of(), f.async()));
            out.add(new Stmt.FunctionDef(
                    f.span(), f.name(), f.args(), f.body(), f.decoratorList(), null, f.typeParams(), f.async()));
            if (f.body().get(0) instanceof Stmt.Return exit && exit.value() != null) {
                out.add(Edits.assign(
                        f.span(), Expr.store(f.name()), new Expr.Lambda(f.span(), f.args(), exit.value())));
            }
        } else if (node instanceof Stmt.ClassDef c) {
            out.add(new Stmt.ClassDef(c.span(), c.name(), List.of(), List.of(), c.body(), List.of(), List.of()));
        } else if (node instanceof Node.Arguments a) {
            out.add(new Node.Arguments(List.of(), List.of(), null, List.of(), List.of(), null, List.of()));
            out.add(new Node.Arguments(a.posonlyargs(), a.args(), null, List.of(), List.of(), null, a.defaults()));
        } else if (node instanceof Node.Arg a) {
            out.add(new Node.Arg(a.span(), a.arg(), null));
        }
    }

    private static void simple(Node node, List<Node> out) {
        if (node instanceof Stmt.Assign s) {
            if (s.targets().size() > 1) {
                eachWithoutOne(s.targets()).forEach(rest -> out.add(new Stmt.Assign(s.span(), rest, s.value())));
            } else if (s.targets().get(0) instanceof Expr.TupleExpr targets
                    && s.value() instanceof Expr.TupleExpr values
                    && targets.elts().size() == values.elts().size()) {
                for (int i = 0; i < targets.elts().size(); i++) {
                    out.add(Edits.assign(
                            s.span(), targets.elts().get(i), values.elts().get(i)));
                }
            }
            out.add(Edits.assign(s.span(), Expr.store("result"), s.value()));
        } else if (node instanceof Stmt.AnnAssign s && s.value() != null) {
            out.add(Edits.assign(s.span(), s.target(), s.value()));
        } else if (node instanceof Stmt.AugAssign s) {
            out.add(Edits.assign(s.span(), Expr.store("result"), s.value()));
        } else if (node instanceof Stmt.Raise s) {
            out.add(new Stmt.Raise(s.span(), s.exc(), null));
        } else if (node instanceof Stmt.Assert s) {
            out.add(new Stmt.Assert(s.span(), s.test(), null));
        } else if (node instanceof Stmt.Return s) {
            out.add(new Stmt.Return(s.span(), null));
        } else if (node instanceof Stmt.Delete s && s.targets().size() > 1) {
            eachWithoutOne(s.targets()).forEach(rest -> out.add(new Stmt.Delete(s.span(), rest)));
        } else if (node instanceof Stmt.Import s && s.names().size() > 1) {
            eachWithoutOne(s.names()).forEach(rest -> out.add(new Stmt.Import(s.span(), rest)));
        }
    }
}
