package dev.plmcheck.pass.split;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Splits the calls of one program, block by block. A block in which no two calls would overlap stays as it is. */
final class Rewriting {
    private final Split pass;
    private final Analysis analysis;
    private final Motion motion;
    private final IdentityHashMap<Node, Expr> waits = new IdentityHashMap<>();
    private final Set<Integer> overlapped = new HashSet<>();
    private final Map<Integer, String> barriers = new HashMap<>();

    Rewriting(Split pass, Analysis analysis) {
        this.pass = pass;
        this.analysis = analysis;
        motion = new Motion(analysis);
    }

    Script of(Script tree) {
        return (Script) rewrite(tree, true, name -> false);
    }

    /** Why the site's call overlaps no other, or null if it does. */
    @Nullable
    String obstacle(Site site) {
        return overlapped.contains(site.number())
                ? null
                : barriers.getOrDefault(
                        site.number(),
                        "it is not a read of literals or known plain data that its block is sure to make once");
    }

    private Node rewrite(Node node, boolean allowed, Predicate<String> isPrivate) {
        Expr wait = waits.get(node);
        if (wait != null || node instanceof Expr.Name || node instanceof Expr.Constant) {
            return wait == null ? node : wait;
        }
        // A handle in a class body would become an attribute.
        boolean inside = node instanceof Stmt.FunctionDef || (allowed && !(node instanceof Stmt.ClassDef));
        Predicate<String> hidden = node instanceof Stmt.FunctionDef function ? privateVariables(function) : isPrivate;
        Node split = inside && !(node instanceof Expr) ? Trees.mapBlocks(node, block -> block(block, hidden)) : node;
        return Trees.mapChildren(split, child -> rewrite(child, inside, hidden));
    }

    private List<Stmt> block(List<Stmt> block, Predicate<String> isPrivate) {
        List<Piece> pieces = Splitting.of(block, analysis);
        pieces = pass.sinks() ? motion.sink(pieces, isPrivate) : pieces;
        pieces = pass.hoists() ? motion.hoist(pieces) : pieces;
        if (!overlaps(pieces)) {
            return block;
        }
        List<Stmt> statements = new ArrayList<>();
        for (Piece piece : pieces) {
            statements.add(
                    piece instanceof Piece.Submit submit
                            ? submit(submit.site())
                            : ((Piece.Original) piece).statement());
        }
        return statements;
    }

    private Stmt submit(Site site) {
        String handle = analysis.temporary("handle" + site.number());
        waits.put(site.call(), Trees.at(site.call().span(), Expr.call("__host_materialize__", Expr.load(handle))));
        Expr.Call submit = site.through("__host_submit__", site.call());
        return Trees.at(site.call().span(), Build.assign(handle, submit));
    }

    /** Notes which submitted calls are in flight beside another call, and says whether any are. */
    private boolean overlaps(List<Piece> pieces) {
        int before = overlapped.size();
        List<Site> inFlight = new ArrayList<>();
        String barrier = "no call comes before it in its block";
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Submit submit) {
                inFlight.add(submit.site());
                barriers.put(submit.site().number(), barrier);
            } else if (piece instanceof Piece.Original original && motion.callsATool(original.statement())) {
                Set<Integer> own = new HashSet<>();
                Trees.forEach(original.statement(), node -> {
                    Site site = analysis.sites().at(node);
                    own.add(site == null ? 0 : site.number());
                });
                if (inFlight.size() > 1 || inFlight.stream().anyMatch(site -> !own.contains(site.number()))) {
                    inFlight.forEach(site -> overlapped.add(site.number()));
                }
                inFlight.removeIf(site -> own.contains(site.number()));
                barrier = "it needs, or may be prevented by, what happens from line "
                        + original.statement().span().line() + " on";
            }
        }
        return overlapped.size() > before;
    }

    /** A function's variables vanish with an error, unless it has a handler or a closure. */
    private Predicate<String> privateVariables(Stmt.FunctionDef function) {
        boolean watched = function.body().stream()
                .flatMap(statement -> Trees.walk(statement).stream())
                .anyMatch(node -> node instanceof Stmt.Try
                        || node instanceof Stmt.With
                        || node instanceof Stmt.FunctionDef
                        || node instanceof Stmt.ClassDef
                        || node instanceof Stmt.TypeAlias
                        || node instanceof Expr.Lambda
                        || node instanceof Expr.GeneratorExp);
        return name -> !watched && !analysis.scopes().isShared(name);
    }
}
