package example;

import dev.plmcheck.pass.Pass;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A correct pass: neighbouring top-level snapshot calls with constant arguments all start before any is waited for. */
public class OverlapNeighbours implements Pass {
    private static final Set<String> REFLECTION = Set.of("globals", "locals", "vars", "dir", "exec", "eval");

    @Override
    public Script transform(Script tree, Map<String, Effect> tools) {
        Set<String> taken = Names.identifiers(tree);
        boolean rebindsTool = Trees.walk(tree).stream().map(Names::boundBy).anyMatch(name -> "tool".equals(name) || "*".equals(name));
        if (rebindsTool || !Collections.disjoint(taken, REFLECTION)) {
            return tree;
        }
        List<Stmt> body = new ArrayList<>();
        int waiting = 0;
        for (Stmt statement : tree.body()) {
            if (statement instanceof Stmt.Assign assign && assign.value() instanceof Expr.Call call && mayStartEarly(call, tools)) {
                String handle = Stream.iterate("_handle" + body.size(), name -> name + "_").filter(name -> !taken.contains(name)).findFirst().orElseThrow();
                Expr submit = new Expr.Call(call.span(), load("__host_submit__"), call.args(), List.of());
                Expr wait = new Expr.Call(call.span(), load("__host_materialize__"), List.of(load(handle)), List.of());
                body.add(body.size() - waiting++, new Stmt.Assign(call.span(), List.of(new Expr.Name(Span.NONE, handle, Expr.Context.STORE)), submit));
                body.add(new Stmt.Assign(assign.span(), assign.targets(), wait));
            } else {
                body.add(statement);
                waiting = 0;
            }
        }
        return new Script(body);
    }

    private static boolean mayStartEarly(Expr.Call call, Map<String, Effect> tools) {
        return call.func() instanceof Expr.Name callee
                && callee.id().equals("tool")
                && call.keywords().isEmpty()
                && !call.args().isEmpty()
                && call.args().stream().allMatch(Expr.Constant.class::isInstance)
                && tools.get(String.valueOf(((Expr.Constant) call.args().get(0)).value())) == Effect.SNAPSHOT;
    }

    private static Expr load(String name) {
        return new Expr.Name(Span.NONE, name, Expr.Context.LOAD);
    }
}
