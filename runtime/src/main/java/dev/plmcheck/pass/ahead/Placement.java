package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Scopes;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a scout before each statement from which one can start, to some gain, a read that no earlier one starts. */
final class Placement {
    /** A scout before an {@code elif} indents the rest of the chain, and Python allows only 100 levels. */
    private static final int MAX_DEPTH = 40;

    /** A site, as reached through particular calls of direct functions. */
    private record Place(int site, List<Integer> callers) {}

    /** A read that no scout starts yet, and the outermost loop around it. */
    private record Found(Step.Start start, Step.@Nullable Each loop) {}

    private final Analysis analysis;
    private final Strategy strategy;
    private final Set<Place> covered = new HashSet<>();
    private final IdentityHashMap<Node, Integer> callNumbers = new IdentityHashMap<>();
    private final IdentityHashMap<Stmt, Stmt> scouts = new IdentityHashMap<>();
    private final Set<Integer> started = new HashSet<>();

    Placement(Script tree, Analysis analysis, Strategy strategy) {
        this.analysis = analysis;
        this.strategy = strategy;
        block(tree.body(), analysis.scopes().module(), 1, true);
    }

    /** Each scout, by the statement that it stands before. */
    IdentityHashMap<Stmt, Stmt> scouts() {
        return scouts;
    }

    boolean starts(Site site) {
        return started.contains(site.number());
    }

    private void block(List<Stmt> statements, Scopes.Scope scope, int depth, boolean allowed) {
        int stride = Walk.HORIZON / 2;
        for (int i = 0; i < statements.size(); i++) {
            Stmt statement = statements.get(i);
            // The horizon moves in strides. Otherwise each statement would get a scout, to start one call more.
            int horizon = Math.min(statements.size(), (i / stride + 2) * stride);
            if (allowed && depth <= MAX_DEPTH && analysis.footprint(statement).may(Footprint.Act.CALL_A_TOOL)) {
                place(statements.subList(i, horizon), scope);
            }
            if (statement instanceof Stmt.FunctionDef function) {
                block(function.body(), analysis.scopes().inside(function), depth + 1, !function.async());
            } else {
                // A variable in a class body would become an attribute.
                blocksOf(statement, scope, depth + 1, allowed && !(statement instanceof Stmt.ClassDef));
            }
        }
    }

    private void blocksOf(Node node, Scopes.Scope scope, int depth, boolean allowed) {
        Trees.mapBlocks(node, block -> {
            block(block, scope, depth, allowed);
            return block;
        });
        if (node instanceof Stmt.Try attempt) {
            attempt.handlers().forEach(handler -> blocksOf(handler, scope, depth, allowed));
        } else if (node instanceof Stmt.Match match) {
            match.cases().forEach(option -> blocksOf(option, scope, depth, allowed));
        }
    }

    private void place(List<Stmt> statements, Scopes.Scope scope) {
        List<Step> drafted = Walk.from(statements, analysis, scope, strategy.looksDeep());
        List<Found> found = new ArrayList<>();
        collect(drafted, null, found);
        if (found.isEmpty() || isLeftToCallee(found)) {
            return;
        }
        Plan plan = new Plan(drafted, start -> !covered.contains(placeOf(start)), strategy);
        if (found.stream()
                .anyMatch(read -> read.loop() != null
                        || plan.round(read.start()) < read.start().waitsBefore())) {
            scouts.put(statements.get(0), ScoutWriter.write(plan, analysis));
            for (Found read : found) {
                covered.add(placeOf(read.start()));
                started.add(read.start().site().number());
            }
        }
    }

    private void collect(List<Step> steps, Step.@Nullable Each around, List<Found> found) {
        for (Step step : steps) {
            if (step instanceof Step.Each loop) {
                collect(loop.body(), around == null ? loop : around, found);
            } else if (step instanceof Step.Start start && !covered.contains(placeOf(start))) {
                found.add(new Found(start, around));
            }
        }
    }

    /** Whether all the reads are made by one call, with none before it: the function's own scout does as well. */
    private boolean isLeftToCallee(List<Found> found) {
        Step.Start first = found.get(0).start();
        return first.waitsBefore() == 0
                && found.stream()
                        .allMatch(read -> (read.loop() == null || read.loop().inCallee())
                                && !read.start().callers().isEmpty()
                                && placeOf(read.start())
                                        .callers()
                                        .get(0)
                                        .equals(placeOf(first).callers().get(0)));
    }

    private Place placeOf(Step.Start start) {
        List<Integer> callers = new ArrayList<>();
        for (Expr.Call call : start.callers()) {
            callers.add(callNumbers.computeIfAbsent(call, unused -> callNumbers.size()));
        }
        return new Place(start.site().number(), callers);
    }
}
