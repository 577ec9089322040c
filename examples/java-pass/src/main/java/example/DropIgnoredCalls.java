package example;

import dev.plmcheck.pass.Pass;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.Map;

/** Faulty: tool calls whose result is ignored can still fail, or write. */
public class DropIgnoredCalls implements Pass {
    @Override
    public Script transform(Script tree, Map<String, Effect> tools) {
        return Trees.transform(tree, node ->
                node instanceof Stmt.ExprStmt statement && statement.value() instanceof Expr.Call
                        ? new Stmt.Pass(statement.span())
                        : node);
    }
}
