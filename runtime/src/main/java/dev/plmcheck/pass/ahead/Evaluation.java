package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Operator;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Follows expressions in the order of their evaluation, and starts each read that is sure to be reached. */
final class Evaluation {
    private final Analysis analysis;
    private final Draft draft;
    private final Knowledge known;
    private final Walk walk;
    private final PureCalls pureCalls;

    Evaluation(Analysis analysis, Draft draft, Knowledge known, Walk walk) {
        this.analysis = analysis;
        this.draft = draft;
        this.known = known;
        this.walk = walk;
        pureCalls = new PureCalls(analysis, draft, this);
    }

    Value of(Expr expr) {
        Value value = evaluate(expr);
        return value.kind() == Value.Kind.STREAM ? Value.UNKNOWN : value;
    }

    /** The value of an expression of which only parts are wanted, or whose items are taken on the spot. */
    Value items(Expr expr) {
        return expr instanceof Expr.Name name ? known.read(name.id(), true) : evaluate(expr);
    }

    /** The items of a generator expression that runs to its end here and now. */
    Value exhaust(Expr.GeneratorExp items) {
        return comprehension(items, items.generators(), () -> of(items.elt()));
    }

    /** A lambda of one parameter that is given an item of an exact collection, if one expression computes it. */
    Value key(Expr.Lambda key) {
        List<Node> parameters = Trees.children(key.args());
        if (parameters.size() != 1
                || key.args().args().size() != 1
                || analysis.footprint(key.body()).may(Footprint.Act.CALL_A_TOOL)
                || !analysis.footprint(key.body()).binds().isEmpty()) {
            return skip(key);
        }
        String parameter = key.args().args().get(0).arg();
        Frame outer = known.frame;
        known.frame = new Frame(outer.scope, parameter::equals, outer);
        Value function = draft.lambda(item -> {
            known.bind(parameter, item);
            return of(key.body());
        });
        known.frame = outer;
        return function;
    }

    private Value evaluate(Expr expr) {
        if (!draft.reached.isKnown()) {
            return skip(expr);
        } else if (expr instanceof Expr.Constant constant) {
            return Value.constant(constant.value());
        } else if (expr instanceof Expr.Name name) {
            return known.read(name.id(), false);
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.Subscript item) {
            return subscript(item);
        } else if (expr instanceof Expr.NamedExpr named) {
            return of(named.value());
        } else if (expr instanceof Expr.Attribute attribute) {
            of(attribute.value());
            return Value.UNKNOWN;
        } else if (expr instanceof Expr.BoolOp chain) {
            return shortCircuit(chain.op(), chain.values());
        } else if (expr instanceof Expr.IfExp choice) {
            return choose(of(choice.test()), () -> of(choice.body()), () -> of(choice.orelse()));
        } else if (expr instanceof Expr.ListComp list) {
            return comprehension(expr, list.generators(), () -> of(list.elt()));
        } else if (expr instanceof Expr.SetComp set) {
            return collect("set", comprehension(expr, set.generators(), () -> of(set.elt())));
        } else if (expr instanceof Expr.DictComp dict) {
            Expr pair = Build.list(List.of(dict.key(), dict.value()));
            return collect("dict", comprehension(expr, dict.generators(), () -> of(pair)));
        }
        return isFollowedInOrder(expr) ? operation(expr) : skip(expr);
    }

    /** Whether every child is evaluated, in the order of the node's fields as far as tool calls can tell. */
    private boolean isFollowedInOrder(Expr expr) {
        if (expr instanceof Expr.Compare compare) {
            return compare.ops().size() == 1 || !analysis.footprint(expr).may(Footprint.Act.CALL_A_TOOL);
        } else if (expr instanceof Expr.DictExpr) {
            return !analysis.footprint(expr).may(Footprint.Act.WRITE);
        }
        return !(expr instanceof Expr.Lambda || expr instanceof Expr.GeneratorExp);
    }

    private Value operation(Expr expr) {
        List<Value> operands = new ArrayList<>();
        Expr copy = Trees.mapChildren(expr, child -> {
            Value operand = of((Expr) child);
            operands.add(operand);
            return operand.expr();
        });
        return Operations.apply(copy, operands);
    }

    private Value subscript(Expr.Subscript item) {
        Value container = items(item.value());
        Value index = of(item.slice());
        if (!index.isKnown() || container.kind() == Value.Kind.STREAM) {
            return Value.UNKNOWN;
        }
        return container
                .part(new Expr.Subscript(Span.NONE, container.expr(), index.expr(), Expr.Context.LOAD))
                .trusting(index.isExact() ? Value.EXACT : 0);
    }

    private Value call(Expr.Call call) {
        Site site = analysis.sites().at(call);
        Stmt.FunctionDef function = analysis.functions().calledBy(call);
        if (site != null) {
            return toolCall(site);
        } else if (analysis.sites().isDoubtful(call)) {
            return skip(call);
        } else if (function == null) {
            return pureCalls.of(call);
        }
        IdentityHashMap<Expr, Value> values = new IdentityHashMap<>();
        call.args().forEach(argument -> values.put(argument, items(argument)));
        call.keywords().forEach(keyword -> values.put(keyword.value(), items(keyword.value())));
        values.replaceAll((argument, value) -> value.kind() == Value.Kind.STREAM ? Value.UNKNOWN : value);
        return walk.call(function, call, values);
    }

    private Value toolCall(Site site) {
        List<Value> arguments = site.arguments().stream().map(this::of).toList();
        Value response = Value.UNKNOWN;
        if (site.effect() == Effect.WRITE) {
            known.noteWrite();
        } else if (arguments.stream().allMatch(Value::isKnown)) {
            if (site.effect() == Effect.SNAPSHOT) {
                response = draft.start(site, arguments);
            } else if (!known.mayHaveWritten()) {
                response = draft.start(site, arguments).trusting(analysis.mayWriteAnyTime() ? 0 : Value.EXACT);
            }
        }
        draft.noteWait();
        return response;
    }

    private Value shortCircuit(Operator op, List<Expr> operands) {
        Value first = draft.let(of(operands.get(0)));
        if (operands.size() == 1) {
            return first;
        }
        Supplier<Value> rest = () -> shortCircuit(op, operands.subList(1, operands.size()));
        return op == Operator.AND ? choose(first, rest, () -> first) : choose(first, () -> first, rest);
    }

    private Value choose(Value test, Supplier<Value> body, Supplier<Value> orelse) {
        Value before = draft.reached;
        Value taken = draft.when(before, test);
        draft.reached = taken;
        Value one = body.get();
        draft.reached = draft.otherwise(before, taken);
        Value other = orelse.get();
        draft.reached = before;
        return Draft.either(taken, one, other);
    }

    private Value comprehension(Expr whole, List<Node.Comprehension> clauses, Supplier<Value> element) {
        Footprint footprint = analysis.footprint(whole);
        if (!walk.isDeep() || clauses.stream().anyMatch(Node.Comprehension::isAsync)) {
            return skip(whole);
        }
        Value items = items(clauses.get(0).iter());
        if (footprint.may(Footprint.Act.WRITE)) {
            known.noteWrite();
        }
        Set<String> variables = new HashSet<>();
        clauses.forEach(
                clause -> variables.addAll(analysis.footprint(clause.target()).binds()));
        Frame outer = known.frame;
        known.frame = new Frame(outer.scope, variables::contains, outer);
        Value results = clause(items, clauses, element);
        known.frame = outer;
        known.noteCalls(footprint);
        return results;
    }

    private Value clause(Value items, List<Node.Comprehension> clauses, Supplier<Value> element) {
        if (items.trust() == 0 || !draft.reached.isKnown()) {
            return Value.UNKNOWN;
        }
        return draft.each(items, item -> {
            walk.assign(clauses.get(0).target(), item);
            for (Expr test : clauses.get(0).ifs()) {
                draft.reached = draft.when(draft.reached, of(test));
            }
            Value results = clauses.size() == 1
                    ? single(element.get())
                    : clause(items(clauses.get(1).iter()), clauses.subList(1, clauses.size()), element);
            return draft.reached.equals(Value.TRUE)
                    ? results
                    : Draft.either(draft.reached, results, Value.exact(Build.list(List.of())));
        });
    }

    private static Value single(Value element) {
        return Operations.apply(Build.list(List.of(element.expr())), List.of(element));
    }

    private Value collect(String type, Value items) {
        return analysis.isBuiltin(type)
                ? items.as(Expr.call(type, items.expr())).trusting(items.isExact() ? Value.EXACT : 0)
                : Value.UNKNOWN;
    }

    private Value skip(Expr expr) {
        known.noteCalls(analysis.footprint(expr));
        return Value.UNKNOWN;
    }
}
