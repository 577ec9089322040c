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
        List<List<Step>> rounds = new ArrayList<>();
        for (int round = first; round <= last; round++) {
            rounds.add(new ArrayList<>());
        }
        for (Step step : steps) {
            for (int round = plan.round(step); round <= lastRound(plan, step); round++) {
                rounds.get(round - first).add(step);
            }
        }
        List<Stmt> body = new ArrayList<>();
        for (int round = first; round <= last; round++) {
            body.addAll(round(rounds.get(round - first), round, round == last));
            if (round < last || results != null) {
                body.add(Build.statement(new Expr.Yield(Span.NONE, round < last ? null : results)));
            }
        }
        return body;
    }

    /**
     * A step that fails leaves its variable unbound, so those that need it fail too, and the others go on. So a step
     * shares its {@code try} with the one before if it needs that, and those that end the function need none.
     */
    private List<Stmt> round(List<Step> steps, int round, boolean isLast) {
        List<Stmt> statements = new ArrayList<>();
        List<Stmt> chain = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            boolean goesOn = i + 1 < steps.size() && plan.needs(steps.get(i + 1), step);
            List<Stmt> action = plan.round(step) == round
                    ? begin(step)
                    : List.of(Build.statement(Build.method(scout, "advance", Expr.load(step.name()))));
            (chain.isEmpty() && cannotFail(step) ? statements : chain).addAll(action);
            if (!goesOn && !chain.isEmpty()) {
                statements.addAll(isLast && i + 1 == steps.size() ? chain : List.of(attempt(List.copyOf(chain))));
                chain.clear();
            }
        }
        return statements;
    }

    private List<Stmt> begin(Step step) {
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
        statements.add(named ? Build.assign(step.name(), value) : Build.statement(value));
        Expr guard = step.guard();
        return guard == null ? statements : List.of(new Stmt.If(Span.NONE, guard, statements, List.of()));
    }

    private Stmt attempt(List<Stmt> body) {
        Node.ExceptHandler goOn = new Node.ExceptHandler(
                Span.NONE, Build.attribute(scout, "Lost"), null, List.of(new Stmt.Pass(Span.NONE)));
        return new Stmt.Try(Span.NONE, body, List.of(goOn), List.of(), List.of(), false);
    }

    private static boolean cannotFail(Step step) {
        List<Expr> parts = step instanceof Step.Start && step.value() instanceof Expr.Call start
                ? start.args()
                : List.of(step.value());
        return step.guard() == null
                && !(step instanceof Step.Each)
                && parts.stream().allMatch(Plain::isLiteral);
    }
}
