package dev.plmcheck.pass.analysis;

import dev.plmcheck.pass.analysis.Footprint.Act;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.IdentityHashMap;
import java.util.List;

/** Works out each statement's and each direct function's footprint, once. */
final class Footprints {
    private final Sites sites;
    private final Functions functions;
    private final Aliases aliases;
    private final boolean handlers;
    private final IdentityHashMap<Object, Footprint> known = new IdentityHashMap<>();

    Footprints(Sites sites, Functions functions, Aliases aliases, boolean handlers) {
        this.handlers = handlers;
        this.sites = sites;
        this.functions = functions;
        this.aliases = aliases;
    }

    Footprint of(Node node) {
        Footprint footprint = known.get(node);
        if (footprint == null) {
            footprint = new Footprint();
            add(node, footprint);
            known.put(node, footprint);
        }
        return footprint;
    }

    Footprint of(List<? extends Node> block) {
        Footprint footprint = known.get(block);
        if (footprint == null) {
            footprint = new Footprint();
            for (Node node : block) {
                footprint.include(of(node));
            }
            known.put(block, footprint);
        }
        return footprint;
    }

    private void add(Node node, Footprint footprint) {
        addOwn(node, footprint);
        if (node instanceof Stmt.For loop) {
            addLoop(List.of(loop.target(), loop.iter()), loop.body(), loop.orelse(), footprint);
        } else if (node instanceof Stmt.While loop) {
            addLoop(List.of(loop.test()), loop.body(), loop.orelse(), footprint);
        } else if (node instanceof Expr.Lambda lambda) {
            add(lambda.args(), footprint);
        } else if (node instanceof Node.Comprehension clause) {
            footprint.includeCallOf(of(clause.target())); // Its variables are its own.
            add(clause.iter(), footprint);
            clause.ifs().forEach(test -> add(test, footprint));
        } else if (handlers || !(node instanceof Node.ExceptHandler)) {
            for (Node child : Trees.children(node)) {
                if (!(child instanceof Stmt)) {
                    add(child, footprint);
                } else if (!(node instanceof Stmt.FunctionDef)) {
                    footprint.include(of(child));
                }
            }
        }
    }

    private void addLoop(List<Expr> head, List<Stmt> body, List<Stmt> orelse, Footprint footprint) {
        head.forEach(part -> add(part, footprint));
        footprint.include(of(body));
        footprint.acts.remove(Act.BREAK);
        footprint.acts.remove(Act.CONTINUE);
        footprint.include(of(orelse));
    }

    private void addOwn(Node node, Footprint footprint) {
        String bound = Names.boundBy(node);
        if (bound != null) {
            footprint.binds.add(bound);
        }
        aliases.changedBy(node).forEach(region -> footprint.changes.add(region.root()));
        if (node instanceof Expr.Call call) {
            addCall(call, footprint);
        } else if (node instanceof Expr.NamedExpr named && named.target() instanceof Expr.Name target) {
            footprint.bindsMidway.add(target.id());
        } else if (node instanceof Stmt.Return) {
            footprint.acts.add(Act.RETURN);
        } else if (node instanceof Stmt.Break) {
            footprint.acts.add(Act.BREAK);
        } else if (node instanceof Stmt.Continue) {
            footprint.acts.add(Act.CONTINUE);
        } else if (node instanceof Stmt.Raise) {
            footprint.acts.add(Act.RAISE);
        } else if (node instanceof Expr.Yield || node instanceof Expr.YieldFrom || node instanceof Expr.Await) {
            footprint.acts.add(Act.SUSPEND);
        }
    }

    private void addCall(Expr.Call call, Footprint footprint) {
        Site site = sites.at(call);
        Stmt.FunctionDef function = functions.calledBy(call);
        if (site != null || sites.isDoubtful(call)) {
            footprint.acts.add(Act.CALL_A_TOOL);
            if (site == null || site.effect() == Effect.WRITE) {
                footprint.acts.add(Act.WRITE);
            }
        } else if (function != null) {
            footprint.includeCallOf(of(function.body()));
        }
    }
}
