package dev.plmcheck.pass;

import dev.plmcheck.syntax.*;
import dev.plmcheck.tool.Effect;
import java.util.*;

/** Prepares the module's assigned reads of constant arguments before its first call. */
final class Plm implements Pass {
    @Override
    public Script transform(Script tree, Map<String, Effect> tools) {
        Set<String> words = Names.identifiers(tree);
        if (!Collections.disjoint(words, List.of("globals", "locals", "vars", "dir", "eval", "exec", "*"))) {
            return tree;
        }
        Set<String> bound = new HashSet<>();
        Trees.forEach(tree, node -> bound.add(Names.boundBy(node)));
        List<Stmt> body = new ArrayList<>();
        int first = -1;
        for (Stmt statement : tree.body()) {
            if (statement instanceof Stmt.Assign assign
                    && assign.value() instanceof Expr.Call call
                    && call.func() instanceof Expr.Name callee
                    && !bound.contains(callee.id())
                    && call.args().stream().allMatch(Expr.Constant.class::isInstance)
                    && call.keywords().stream().allMatch(k -> k.arg() != null && k.value() instanceof Expr.Constant)) {
                List<Expr> args = new ArrayList<>(call.args());
                if (!callee.id().equals("tool")) {
                    args.add(0, Expr.constant(callee.id()));
                }
                if (!args.isEmpty() && tools.get(String.valueOf(((Expr.Constant) args.get(0)).value())) == Effect.SNAPSHOT) {
                    String handle = "_plm_handle" + body.size();
                    Expr request = new Expr.TupleExpr(Span.NONE, List.of(args.get(0),
                            new Expr.ListExpr(Span.NONE, List.copyOf(args.subList(1, args.size())), Expr.Context.LOAD),
                            new Expr.DictExpr(Span.NONE, call.keywords().stream().<Expr>map(k -> Expr.constant(String.valueOf(k.arg()))).toList(),
                                    call.keywords().stream().map(Node.Keyword::value).toList())), Expr.Context.LOAD);
                    first = first < 0 ? body.size() : first;
                    body.add(first++, new Stmt.Assign(assign.span(), List.of(Expr.store(handle)),
                            Expr.call("__host_prepare__", new Expr.Lambda(Span.NONE, Node.Arguments.NONE, request))));
                    args.add(0, Expr.load(handle));
                    body.add(new Stmt.Assign(assign.span(), assign.targets(),
                            new Expr.Call(call.span(), Expr.load("__host_resolve__"), args, call.keywords())));
                    continue;
                }
            }
            body.add(statement);
        }
        return first < 0 ? tree : new Script(body);
    }
}
