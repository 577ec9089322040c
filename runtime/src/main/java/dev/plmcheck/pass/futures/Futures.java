package dev.plmcheck.pass.futures;

import dev.plmcheck.pass.Explained;
import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Obstacles;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes every read return a future. At the end, those that variables still hold are replaced by their values. */
public final class Futures implements Explained {
    private final String helpers = TextFiles.resource(Futures.class, "futures.py");

    @Override
    public Script transform(Script tree, Map<String, Effect> tools) {
        Analysis analysis = new Analysis(tree, tools);
        if (analysis.reflection().isPresent()
                || analysis.sites().all().stream().allMatch(site -> site.effect() == Effect.WRITE)) {
            return tree;
        }
        List<Stmt> lazy = ((Script) rewrite(tree, analysis)).body();
        int first = Build.firstPlace(lazy);
        Stmt settle = Trees.at(
                lazy.get(lazy.size() - 1).span(), Build.statement(Expr.call("__plm_settle__", Expr.call("globals"))));
        List<Stmt> body = new ArrayList<>(lazy.subList(0, first));
        body.add(new Stmt.Try(
                Span.NONE, lazy.subList(first, lazy.size()), List.of(), List.of(), List.of(settle), false));
        return new Script(body);
    }

    @Override
    public Optional<String> helpers() {
        return Optional.of(helpers);
    }

    @Override
    public List<Unmoved> unmoved(Script tree, Map<String, Effect> tools) {
        return Obstacles.list(new Analysis(tree, tools), site -> Optional.empty());
    }

    private static Node rewrite(Node node, Analysis analysis) {
        Node rewritten = Trees.mapChildren(node, child -> rewrite(child, analysis));
        Site site = analysis.sites().at(node);
        return site == null ? rewritten : site.through("__plm_future__", (Expr.Call) rewritten);
    }
}
