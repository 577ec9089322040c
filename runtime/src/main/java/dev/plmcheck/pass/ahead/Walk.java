package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Footprint.Act;
import dev.plmcheck.pass.analysis.Functions;
import dev.plmcheck.pass.analysis.Scopes;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Follows statements in the order in which they will run if nothing raises, and drafts a scout for their reads. */
final class Walk {
    /** The most statements that one scout follows, which keeps a pass's time linear in the size of the program. */
    static final int HORIZON = 128;

    private record Exit(Value reached, Value value) {}

    private final Analysis analysis;
    private final boolean deep;
    private final Draft draft;
    private final Knowledge known;
    private final Evaluation evaluation;
    private List<Exit> returns = new ArrayList<>();
    private int followed;

    private Walk(Analysis analysis, Scopes.Scope scope, boolean deep) {
        this.analysis = analysis;
        this.deep = deep;
        draft = new Draft(analysis);
        known = new Knowledge(analysis, draft, scope);
        evaluation = new Evaluation(analysis, draft, known, this);
    }

    /**
     * The steps of a scout that sets out just before these statements.
     *
     * @param deep whether it looks into branches, loops and functions
     */
    static List<Step> from(List<Stmt> statements, Analysis analysis, Scopes.Scope scope, boolean deep) {
        Walk walk = new Walk(analysis, scope, deep);
        for (int i = 0; i < statements.size() && walk.goesOn(); i++) {
            walk.statement(statements.get(i));
        }
        return walk.draft.steps();
    }

    boolean isDeep() {
        return deep;
    }

    /** Follows a call into a direct function, given the values of its arguments. */
    Value call(Stmt.FunctionDef function, Expr.Call call, Map<Expr, Value> values) {
        Footprint footprint = analysis.footprint(function.body());
        Map<String, Expr> arguments = Functions.arguments(function, call);
        Scopes.Scope definedIn = analysis.scopes().around(function);
        Frame outer = known.frameOf(definedIn);
        if (!deep || !goesOn() || arguments == null || (outer == null && !definedIn.isModule())) {
            known.noteCalls(footprint);
            return Value.UNKNOWN;
        }
        Frame caller = known.frame;
        List<Exit> callersReturns = returns;
        Value before = draft.reached;
        Scopes.Scope scope = analysis.scopes().inside(function);
        known.frame = new Frame(scope, scope::binds, outer);
        new TreeMap<>(arguments)
                .forEach((parameter, value) -> known.bind(
                        parameter,
                        value instanceof Expr.Constant constant
                                ? Value.constant(constant.value())
                                : values.getOrDefault(value, Value.UNKNOWN)));
        returns = new ArrayList<>();
        draft.callers.add(call);
        block(function.body());
        leave(Value.NONE);
        draft.callers.remove(draft.callers.size() - 1);
        draft.reached = before;
        Value result = returned(before);
        known.frame = caller;
        returns = callersReturns;
        return known.fresh(result, analysis.aliases().returned(function));
    }

    /** Binds a target of an assignment or a loop. */
    void assign(Expr target, Value value) {
        List<Expr> parts = target instanceof Expr.TupleExpr tuple
                ? tuple.elts()
                : target instanceof Expr.ListExpr list ? list.elts() : null;
        if (target instanceof Expr.Name name) {
            known.bind(name.id(), value);
        } else if (parts != null && parts.stream().noneMatch(Expr.Starred.class::isInstance)) {
            Value items = draft.let(
                    value.as(Build.list(List.of(new Expr.Starred(Span.NONE, value.expr(), Expr.Context.LOAD)))));
            for (int i = 0; i < parts.size(); i++) {
                assign(parts.get(i), items.part(Build.item(items.expr(), i)));
            }
        } else if (target instanceof Expr.Subscript item) {
            evaluation.of(item.value());
            evaluation.of(item.slice());
        } else {
            known.skip(analysis.footprint(target));
        }
    }

    private boolean goesOn() {
        return draft.reached.isKnown() && followed < HORIZON;
    }

    private void block(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (goesOn()) {
                statement(statement);
            } else {
                skip(analysis.footprint(statement));
            }
        }
    }

    private void statement(Stmt statement) {
        followed++;
        Footprint footprint = analysis.footprint(statement);
        if (footprint.may(Act.SUSPEND)) {
            skip(footprint);
        } else if (deep && statement instanceof Stmt.If branch) {
            branch(branch);
        } else if (deep && statement instanceof Stmt.For loop && !loop.async()) {
            known.during(footprint, () -> loop(loop, footprint));
        } else if (deep && statement instanceof Stmt.With with && !with.async()) {
            with.items().forEach(item -> known.skip(analysis.footprint(item)));
            block(with.body());
        } else if (deep && statement instanceof Stmt.Try attempt && !leaves(attempt.finalbody())) {
            block(attempt.body());
            block(attempt.orelse());
            block(attempt.finalbody());
        } else {
            known.during(footprint, () -> simple(statement, footprint));
        }
    }

    private void simple(Stmt statement, Footprint footprint) {
        if (statement instanceof Stmt.ExprStmt alone) {
            evaluation.of(alone.value());
        } else if (statement instanceof Stmt.Assign assign) {
            Value value = draft.let(evaluation.of(assign.value()));
            assign.targets().forEach(target -> assign(target, value));
        } else if (statement instanceof Stmt.AnnAssign assign && assign.value() != null) {
            assign(assign.target(), evaluation.of(assign.value()));
            known.skip(analysis.footprint(assign.annotation()));
        } else if (statement instanceof Stmt.AugAssign assign) {
            update(assign);
        } else if (statement instanceof Stmt.Return exit) {
            leave(exit.value() == null ? Value.NONE : evaluation.of(exit.value()));
        } else if (statement instanceof Stmt.Assert check) {
            evaluation.of(check.test());
        } else {
            skip(footprint);
        }
    }

    private void update(Stmt.AugAssign assign) {
        if (!(assign.target() instanceof Expr.Name name)) {
            assign(assign.target(), Value.UNKNOWN);
            evaluation.of(assign.value());
            return;
        }
        Expr operation = new Expr.BinOp(Span.NONE, Expr.load(name.id()), assign.op(), assign.value());
        known.bind(name.id(), evaluation.of(operation));
    }

    private void branch(Stmt.If branch) {
        Value before = draft.reached;
        known.during(
                analysis.footprint(branch.test()),
                () -> draft.reached = draft.when(before, evaluation.of(branch.test())));
        Value taken = draft.reached;
        draft.reached = before;
        if (!taken.isKnown()) {
            skip(analysis.footprint(branch.body()));
            skip(analysis.footprint(branch.orelse()));
            return;
        }
        Map<String, Frame.Binding> unbranched = new HashMap<>(known.frame.variables);
        draft.reached = taken;
        block(branch.body());
        Value afterBody = draft.reached;
        Map<String, Frame.Binding> inBody = known.frame.variables;
        known.frame.variables = unbranched;
        Value notTaken = draft.otherwise(before, taken);
        draft.reached = notTaken;
        block(branch.orelse());
        Value afterElse = draft.reached;
        draft.reached = afterBody.equals(taken) && afterElse.equals(notTaken) ? before : draft.or(afterBody, afterElse);
        if (afterBody.isKnown() && afterElse.isKnown()) {
            known.join(taken, inBody);
        } else if (afterBody.isKnown()) {
            known.frame.variables = inBody;
        }
    }

    private void loop(Stmt.For loop, Footprint whole) {
        Value items = evaluation.items(loop.iter());
        Footprint body = analysis.footprint(loop.body());
        if (items.trust() == 0 || body.may(Act.BREAK) || body.may(Act.RETURN)) {
            skip(whole);
            return;
        }
        known.forget(whole.binds());
        if (body.may(Act.WRITE) || analysis.footprint(loop.target()).may(Act.WRITE)) {
            known.noteWrite();
        }
        if (body.may(Act.CALL_A_TOOL)) {
            draft.each(items, item -> {
                assign(loop.target(), item);
                block(loop.body());
                return Value.UNKNOWN;
            });
        }
        known.forget(whole.binds());
        block(loop.orelse());
    }

    private void skip(Footprint footprint) {
        known.skip(footprint);
        if (footprint.mayLeave()) {
            draft.reached = Value.UNKNOWN;
        }
    }

    private boolean leaves(List<Stmt> block) {
        return analysis.footprint(block).mayLeave();
    }

    private void leave(Value value) {
        if (draft.reached.isKnown()) {
            returns.add(new Exit(draft.reached, draft.let(value)));
        }
        draft.reached = Value.UNKNOWN;
    }

    /** The value of whichever return is reached. If the scout knows of none that is, it gives up at run time. */
    private Value returned(Value entered) {
        Value result = Value.exact(draft.ask("give_up"));
        for (Exit exit : returns) {
            result = exit.reached().equals(entered) ? exit.value() : Draft.either(exit.reached(), exit.value(), result);
        }
        return returns.isEmpty() ? Value.UNKNOWN : draft.let(result);
    }
}
