package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Footprint.Act;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the nearest thing that keeps scouts from starting a read. */
final class Reasons {
    private final Analysis analysis;
    private final boolean deep;
    private final IdentityHashMap<Node, Node> parents = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Stmt> previous = new IdentityHashMap<>();

    Reasons(Script tree, Analysis analysis, boolean deep) {
        this.analysis = analysis;
        this.deep = deep;
        Trees.forEach(tree, node -> {
            Trees.children(node).forEach(child -> parents.put(child, node));
            Trees.mapBlocks(node, this::link);
        });
    }

    String of(Site site) {
        Node node = site.call();
        for (Node parent = parents.get(node); parent != null; node = parent, parent = parents.get(node)) {
            String reason = before(node, site);
            reason = reason == null ? around(node, parent, site) : reason;
            if (reason != null) {
                return reason;
            }
        }
        return "no call comes before it that it could overlap";
    }

    /** What the statements before this one put in the way, back to the nearest that calls a tool. */
    private @Nullable String before(Node node, Site site) {
        for (Stmt earlier = previous.get(node); earlier != null; earlier = previous.get(earlier)) {
            Footprint footprint = analysis.footprint(earlier);
            String line = "line " + earlier.span().line();
            if (footprint.may(Act.WRITE) && site.effect() == Effect.READ) {
                return "it must see the write at " + line;
            } else if (footprint.mayLeave()) {
                return line + " decides whether it is reached";
            } else if (footprint.may(Act.CALL_A_TOOL)) {
                return site.arguments().stream().allMatch(Expr.Constant.class::isInstance)
                        ? "it cannot be known to be reached before the call at " + line + " ends"
                        : unknownArguments(site) + " before the call at " + line + " ends";
            }
        }
        return null;
    }

    private @Nullable String around(Node node, Node parent, Site site) {
        String line = "line " + parent.span().line();
        if (parent instanceof Stmt.ClassDef && node instanceof Stmt) {
            return "it is in a class body, where a pass can keep no variable";
        } else if (parent instanceof Expr.Lambda) {
            return "it is in a lambda, which may never be called";
        } else if (parent instanceof Stmt.While) {
            return "the while loop at " + line + " may end after any round";
        } else if (parent instanceof Expr.GeneratorExp) {
            return "the generator at " + line + " may not run to its end, or its items are not known ahead";
        } else if (parent instanceof Node.ExceptHandler) {
            return "it is reached only if something raises";
        } else if (parent instanceof Stmt.For loop && node instanceof Stmt) {
            Footprint body = analysis.footprint(loop.body());
            if (body.may(Act.BREAK) || body.may(Act.RETURN) || body.may(Act.SUSPEND)) {
                return "the loop at " + line + " may end early";
            }
            return repeated(line, body, site);
        } else if (parent instanceof Expr.ListComp
                || parent instanceof Expr.SetComp
                || parent instanceof Expr.DictComp) {
            return repeated(line, analysis.footprint(parent), site);
        } else if (parent instanceof Stmt.If || parent instanceof Expr.IfExp || parent instanceof Expr.BoolOp) {
            boolean isTest = node == Trees.children(parent).get(0);
            return isTest ? null : "its branch is not chosen until " + line;
        }
        return parent instanceof Stmt.FunctionDef function
                ? "it is the first call in " + function.name() + ", and no caller could start it sooner"
                : null;
    }

    private String repeated(String line, Footprint body, Site site) {
        if (!deep) {
            return "this pass does not overlap the rounds of the loop at " + line;
        }
        return body.may(Act.WRITE) && site.effect() == Effect.READ
                ? "it must see the writes in the loop at " + line
                : "the items of the loop at " + line + ", or its arguments, cannot be known ahead";
    }

    private static String unknownArguments(Site site) {
        List<String> computed = site.arguments().stream()
                .filter(argument -> !(argument instanceof Expr.Constant))
                .map(Printer::source)
                .toList();
        return String.join(" or ", computed) + " cannot be known";
    }

    private List<Stmt> link(List<Stmt> block) {
        for (int i = 1; i < block.size(); i++) {
            previous.put(block.get(i), block.get(i - 1));
        }
        return block;
    }
}
