package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scout's steps as they are written down, and the condition under which the program gets this far. */
final class Draft {
    private final Analysis analysis;
    private final List<Step> captures = new ArrayList<>();
    private List<Step> steps = new ArrayList<>();
    private int variables;
    private int waits;

    /** When this is true, the program is sure to get here unless something raises. Unknown if there is no saying. */
    Value reached = Value.TRUE;

    /** The calls of direct functions that are being followed, outermost first. */
    final List<Expr.Call> callers = new ArrayList<>();

    Draft(Analysis analysis) {
        this.analysis = analysis;
    }

    List<Step> steps() {
        List<Step> all = new ArrayList<>(captures);
        all.addAll(steps);
        return all;
    }

    /** A call of one of the scout's methods, which are in ahead.py. */
    Expr ask(String method, Expr... args) {
        return Build.method(analysis.temporary("scout"), method, args);
    }

    /** A copy of the variable as it is when the scout sets out. */
    Value capture(String variable) {
        String name = fresh("v");
        captures.add(new Step.Let(name, null, ask("copy", Expr.load(variable))));
        return Value.exact(Expr.load(name));
    }

    /** The value, computed once however often it is used. */
    Value let(Value value) {
        return let(value, guard());
    }

    /** Notes a tool call that the program will wait for. */
    void noteWait() {
        waits++;
    }

    /** Starts a read, and returns its response. */
    Value start(Site site, List<Value> arguments) {
        boolean exact = arguments.stream().allMatch(Value::isExact);
        boolean constant = site.arguments().stream().allMatch(Expr.Constant.class::isInstance);
        List<Expr> args = new ArrayList<>(List.of(Expr.constant(site.number())));
        args.addAll(Build.request(site, arguments.stream().map(Value::expr).toList()));
        Expr start = ask(exact && !constant ? "start" : "start_in_turn", args.toArray(Expr[]::new));
        String name = fresh("call");
        steps.add(new Step.Start(name, guard(), start, site, List.copyOf(callers), waits));
        return Value.exact(ask("value", Expr.load(name))).trusting(exact ? Value.EXACT : 0);
    }

    /** Drafts a body for each item. It returns the list that the item adds to a comprehension, and so does this. */
    Value each(Value items, Function<Value, Value> body) {
        List<Step> outer = steps;
        Value before = reached;
        String item = fresh("item");
        steps = new ArrayList<>();
        reached = Value.TRUE;
        Value results = body.apply(items.part(Expr.load(item)));
        reached = before;
        String name = fresh("loop");
        outer.add(new Step.Each(
                name,
                guard(),
                items.expr(),
                item,
                steps,
                results.isKnown() ? results.expr() : null,
                !callers.isEmpty()));
        steps = outer;
        return results.as(ask("gather", Expr.load(name)));
    }

    /** A function of one exact argument, unless its body needs steps of its own. */
    Value lambda(Function<Value, Value> body) {
        List<Step> outer = steps;
        steps = new ArrayList<>();
        String item = fresh("item");
        Value result = body.apply(Value.exact(Expr.load(item)));
        boolean simple = steps.isEmpty();
        steps = outer;
        return simple && result.isExact() ? Value.exact(Build.lambda(result.expr(), item)) : Value.UNKNOWN;
    }

    /** The condition that {@code before} holds and so does the test. */
    Value when(Value before, Value test) {
        if (!before.isKnown() || !test.isExact()) {
            return Value.UNKNOWN;
        }
        Expr both = before.equals(Value.TRUE) ? test.expr() : Build.logical(Operator.AND, before.expr(), test.expr());
        return let(Value.exact(both), null);
    }

    /** The condition that {@code before} holds and {@code taken}, a case of it, does not. */
    Value otherwise(Value before, Value taken) {
        return when(before, taken.as(Build.not(taken.expr())));
    }

    /** The condition that either holds, as far as they are known. */
    Value or(Value one, Value other) {
        if (!one.isKnown() || !other.isKnown()) {
            return one.isKnown() ? one : other;
        }
        return let(Value.exact(Build.logical(Operator.OR, one.expr(), other.expr())), null);
    }

    /** One of two values, by a condition. */
    static Value either(Value taken, Value one, Value other) {
        if (!taken.isKnown() || !one.isKnown() || !other.isKnown()) {
            return Value.UNKNOWN;
        }
        return new Value(
                Build.either(taken.expr(), one.expr(), other.expr()),
                Math.min(one.trust(), other.trust()),
                one.kind() == other.kind() ? one.kind() : Value.Kind.DATA);
    }

    private Value let(Value value, @Nullable Expr guard) {
        if (!value.isKnown() || value.expr() instanceof Expr.Name || value.expr() instanceof Expr.Constant) {
            return value;
        } else if (!reached.isKnown() && guard != null) {
            return Value.UNKNOWN;
        }
        String name = fresh("v");
        steps.add(new Step.Let(name, guard, value.expr()));
        return value.as(Expr.load(name));
    }

    private @Nullable Expr guard() {
        return reached.equals(Value.TRUE) ? null : reached.expr();
    }

    private String fresh(String stem) {
        return analysis.temporary(stem + ++variables);
    }
}
