package dev.plmcheck.pass.split;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Plain;
import dev.plmcheck.pass.analysis.Region;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts a submit just before each statement for each of its reads that can be split off. Nothing moves yet. */
final class Splitting {
    private final Analysis analysis;
    private final Barriers barriers;

    /** The variables that are sure to hold plain data here. */
    private final Set<String> plain = new HashSet<>();

    private Splitting(Analysis analysis) {
        this.analysis = analysis;
        barriers = new Barriers(analysis);
    }

    static List<Piece> of(List<Stmt> block, Analysis analysis) {
        Splitting splitting = new Splitting(analysis);
        List<Piece> pieces = new ArrayList<>();
        for (Stmt statement : block) {
            splitting.split(statement, pieces);
            pieces.add(new Piece.Original(statement));
            splitting.learn(statement);
        }
        return pieces;
    }

    private void split(Stmt statement, List<Piece> pieces) {
        Expr head = head(statement);
        if (head == null || analysis.footprint(statement).may(Footprint.Act.SUSPEND)) {
            return;
        }
        Footprint own = analysis.footprint(statement instanceof Stmt.AugAssign ? statement : head);
        forEachSureSite(head, site -> {
            boolean comesFirst = site.call() == head && !(statement instanceof Stmt.AugAssign);
            if (site.effect() != Effect.WRITE
                    && site.arguments().stream().allMatch(this::isPlain)
                    && (comesFirst || !barriers.disturbs(own, site))) {
                pieces.add(new Piece.Submit(site));
            }
        });
    }

    private void learn(Stmt statement) {
        Footprint footprint = analysis.footprint(statement);
        boolean makesPlain = statement instanceof Stmt.Assign assign
                && footprint.changes().isEmpty()
                && Plain.isBuiltFrom(
                        assign.value(), part -> analysis.sites().at(part) != null || isPlainVariable(part));
        plain.removeAll(footprint.may(Footprint.Act.SUSPEND) ? Set.copyOf(plain) : footprint.binds());
        if (!footprint.changes().isEmpty()) {
            plain.removeIf(name -> barriers.changes(footprint, name));
        }
        if (makesPlain) {
            for (Expr target : ((Stmt.Assign) statement).targets()) {
                if (target instanceof Expr.Name name && isSteady(name.id())) {
                    plain.add(name.id());
                }
            }
        }
    }

    private boolean isSteady(String name) {
        return !analysis.scopes().isShared(name)
                && analysis.aliases().variable(name).depthAbove(analysis::mayChangeAnyTime) == Region.BOTTOMLESS;
    }

    private boolean isPlain(Expr argument) {
        return Plain.isBuiltFrom(argument, this::isPlainVariable);
    }

    private boolean isPlainVariable(Expr part) {
        return part instanceof Expr.Name name && plain.contains(name.id());
    }

    /** The sites that are reached whenever the expression is evaluated and nothing raises. */
    private void forEachSureSite(Node node, Consumer<Site> action) {
        List<? extends Node> parts = Trees.children(node);
        if (node instanceof Expr.BoolOp || node instanceof Expr.IfExp) {
            parts = parts.subList(0, 1);
        } else if (node instanceof Expr.Compare) {
            parts = parts.subList(0, 2);
        } else if (node instanceof Expr.Lambda || parts.stream().anyMatch(Node.Comprehension.class::isInstance)) {
            return;
        }
        parts.forEach(part -> forEachSureSite(part, action));
        Site site = analysis.sites().at(node);
        if (site != null) {
            action.accept(site);
        }
    }

    /** The expression that a statement always evaluates, once, before it does anything else of note. */
    private static @Nullable Expr head(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return assign.value();
        } else if (statement instanceof Stmt.AugAssign assign) {
            return assign.value();
        } else if (statement instanceof Stmt.AnnAssign assign) {
            return assign.value();
        } else if (statement instanceof Stmt.ExprStmt alone) {
            return alone.value();
        } else if (statement instanceof Stmt.Return exit) {
            return exit.value();
        } else if (statement instanceof Stmt.For loop) {
            return loop.iter();
        }
        return statement instanceof Stmt.If branch ? branch.test() : null;
    }
}
