package dev.plmcheck;

import dev.plmcheck.pass.Pass;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.Map;

/** Passes for the fronts' tests to report on. */
public final class SamplePasses {
    private SamplePasses() {}

    /** Inconclusive on any program. */
    public static final class Identity implements Pass {
        @Override
        public Script transform(Script tree, Map<String, Effect> tools) {
            return tree;
        }
    }

    /** Faulty on any program that ignores a call's result. */
    public static final class Drop implements Pass {
        @Override
        public Script transform(Script tree, Map<String, Effect> tools) {
            return Trees.transform(
                    tree,
                    node -> node instanceof Stmt.ExprStmt statement && statement.value() instanceof Expr.Call
                            ? new Stmt.Pass(statement.span())
                            : node);
        }
    }
}
