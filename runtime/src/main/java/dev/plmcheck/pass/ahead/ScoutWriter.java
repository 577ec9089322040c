package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Plain;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a plan as a Python function, which yields between rounds. */
final class ScoutWriter {
    private final Plan plan;
    private final String scout;

    private ScoutWriter(Plan plan, String scout) {
        this.plan = plan;
        this.scout = scout;
    }

    static Stmt write(Plan plan, Analysis analysis) {
        String scout = analysis.temporary("scout");
        int last = plan.steps().stream()
                .mapToInt(step -> lastRound(plan, step))
                .max()
                .orElse(0);
        List<Stmt> body = new ScoutWriter(plan, scout).rounds(plan.steps(), 0, last, null);
        return Build.function(scout, List.of(Expr.load("__plm_ahead__")), body, scout);
    }

    private static int lastRound(Plan plan, Step step) {
        return step instanceof Step.Each ? plan.ready(step) : plan.round(step);
    }

    private List<Stmt> rounds(List<Step> steps, int first, int last, @Nullable Expr results) {
        List<List<Stmt>> rounds = new ArrayList<>();
        for (int round = first; round <= last; round++) {
            rounds.add(new ArrayList<>());
        }
        for (Step step : steps) {
            List<Stmt> round = rounds.get(plan.round(step) - first);
            round.addAll(begin(step, step == steps.get(steps.size() - 1) && plan.round(step) == last));
            for (int later = plan.round(step) + 1; later <= lastRound(plan, step); later++) {
                Stmt advance = Build.statement(Build.method(scout, "advance", Expr.load(step.name())));
                rounds.get(later - first).add(attempt(advance));
            }
        }
        List<Stmt> body = new ArrayList<>(rounds.get(0));
        for (List<Stmt> round : rounds.subList(1, rounds.size())) {
            body.add(Build.statement(new Expr.Yield(Span.NONE, null)));
            body.addAll(round);
        }
        if (results != null) {
            body.add(Build.statement(new Expr.Yield(Span.NONE, results)));
        }
        return body;
    }

    /** A step that fails leaves its variable unbound, so those that need it fail too, and the others go on. */
    private List<Stmt> begin(Step step, boolean isLast) {
        List<Stmt> statements = new ArrayList<>();
        Expr value = step.value();
        boolean named = plan.isUsed(step);
        if (step instanceof Step.Each loop) {
            String body = loop.name() + "_body";
            List<Stmt> rounds = rounds(loop.body(), plan.round(loop), plan.ready(loop), loop.results());
            statements.add(Build.function(body, List.of(), rounds, loop.item()));
            value = Build.method(scout, "each", value, Expr.load(body));
            named |= plan.ready(loop) > plan.round(loop);
        }
        Stmt action = named ? Build.assign(step.name(), value) : Build.statement(value);
        Expr guard = step.guard();
        if (guard != null) {
            action = new Stmt.If(Span.NONE, guard, List.of(action), List.of());
        }
        statements.add(isLast || (guard == null && cannotFail(step)) ? action : attempt(action));
        return statements;
    }

    private Stmt attempt(Stmt action) {
        Node.ExceptHandler goOn = new Node.ExceptHandler(
                Span.NONE, Build.attribute(scout, "Lost"), null, List.of(new Stmt.Pass(Span.NONE)));
        return new Stmt.Try(Span.NONE, List.of(action), List.of(goOn), List.of(), List.of(), false);
    }

    private static boolean cannotFail(Step step) {
        return step instanceof Step.Start && step.value() instanceof Expr.Call start
                ? start.args().stream().allMatch(Plain::isLiteral)
                : step instanceof Step.Let && Plain.isLiteral(step.value());
    }
}
