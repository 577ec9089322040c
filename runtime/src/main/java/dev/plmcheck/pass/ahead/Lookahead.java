package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.Explained;
import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Obstacles;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A pass that adds scouts, and leaves every statement where it is: each call is resolved at its own site. */
public final class Lookahead implements Explained {
    private final Strategy strategy;
    private final String helpers = TextFiles.resource(Lookahead.class, "ahead.py");

    public Lookahead(Strategy strategy) {
        this.strategy = strategy;
    }

    @Override
    public Script transform(Script tree, Map<String, Effect> tools) {
        Analysis analysis = new Analysis(tree, tools);
        if (analysis.reflection().isPresent()) {
            return tree;
        }
        IdentityHashMap<Stmt, Stmt> scouts = new Placement(tree, analysis, strategy).scouts();
        return scouts.isEmpty() ? tree : (Script) rewrite(tree, analysis, scouts);
    }

    @Override
    public Optional<String> helpers() {
        return Optional.of(helpers);
    }

    @Override
    public List<Unmoved> unmoved(Script tree, Map<String, Effect> tools) {
        Analysis analysis = new Analysis(tree, tools);
        Placement placement = new Placement(tree, analysis, strategy);
        Reasons reasons = new Reasons(tree, analysis, strategy.looksDeep());
        return Obstacles.list(
                analysis, site -> placement.starts(site) ? Optional.empty() : Optional.of(reasons.of(site)));
    }

    /** Every site goes through the helper, even a write's: each wait is a chance for the scouts to take a step. */
    private static Node rewrite(Node node, Analysis analysis, IdentityHashMap<Stmt, Stmt> scouts) {
        if (node instanceof Expr.Name || node instanceof Expr.Constant) {
            return node;
        }
        Node rewritten = Trees.mapChildren(node, child -> rewrite(child, analysis, scouts));
        Site site = analysis.sites().at(node);
        if (site != null) {
            return site.through("__plm_resolve__", (Expr.Call) rewritten, Expr.constant(site.number()));
        } else if (node instanceof Expr) {
            return rewritten;
        }
        rewritten = Trees.mapBlocks(rewritten, block -> withScouts(block, scouts));
        if (scouts.containsKey(node)) {
            scouts.put((Stmt) rewritten, scouts.get(node));
        }
        return rewritten;
    }

    private static List<Stmt> withScouts(List<Stmt> block, IdentityHashMap<Stmt, Stmt> scouts) {
        List<Stmt> statements = new ArrayList<>();
        for (Stmt statement : block) {
            Stmt scout = scouts.get(statement);
            if (scout != null) {
                statements.add(Trees.at(statement.span(), scout));
            }
            statements.add(statement);
        }
        return statements.size() == block.size() ? block : statements;
    }
}
