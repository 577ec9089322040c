package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Words;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Follows calls of anything but tools and direct functions. On plain data, a scout can make some of them itself. */
final class PureCalls {
    private static final Set<String> STREAMS = Names.setOf("enumerate zip reversed");
    private static final Set<String> VIEWS = Names.setOf("items keys values");
    private static final Set<String> KEEP_LENGTH =
            Names.setOf("list tuple enumerate zip reversed items keys values copy");
    private static final Set<String> ORDERING = Names.setOf("sorted min max");
    private static final Set<String> TYPES = Names.setOf("int float str bool list tuple dict set");

    private final Analysis analysis;
    private final Draft draft;
    private final Evaluation evaluation;

    PureCalls(Analysis analysis, Draft draft, Evaluation evaluation) {
        this.analysis = analysis;
        this.draft = draft;
        this.evaluation = evaluation;
    }

    Value of(Expr.Call call) {
        List<Value> operands = new ArrayList<>();
        String name = "";
        Expr callee = call.func();
        if (callee instanceof Expr.Attribute method) {
            Value receiver = evaluation.items(method.value());
            operands.add(receiver);
            name = isPureMethod(method.attr()) && receiver.kind() != Value.Kind.STREAM ? method.attr() : "";
            callee = new Expr.Attribute(Span.NONE, receiver.expr(), method.attr(), Expr.Context.LOAD);
        } else if (callee instanceof Expr.Name function) {
            name = analysis.isBuiltin(function.id()) && isPureFunction(function.id()) ? function.id() : "";
        } else {
            evaluation.of(callee);
        }
        List<Expr> args = new ArrayList<>();
        for (Expr argument : call.args()) {
            operands.add(argument(name, call, argument));
            args.add(operands.get(operands.size() - 1).expr());
        }
        List<Node.Keyword> keywords = new ArrayList<>();
        for (Node.Keyword keyword : call.keywords()) {
            boolean orders = ORDERING.contains(name) && "key".equals(keyword.arg());
            operands.add(
                    orders && keyword.value() instanceof Expr.Lambda key
                            ? evaluation.key(key)
                            : evaluation.of(keyword.value()));
            keywords.add(new Node.Keyword(
                    Span.NONE, keyword.arg(), operands.get(operands.size() - 1).expr()));
        }
        return name.isEmpty() || !operands.stream().allMatch(Value::isKnown)
                ? Value.UNKNOWN
                : result(name, new Expr.Call(Span.NONE, callee, args, keywords), operands);
    }

    private Value argument(String name, Expr.Call call, Expr argument) {
        boolean joins = name.equals("join") && ((Expr.Attribute) call.func()).value() instanceof Expr.Constant;
        boolean stopsEarly = name.equals("any") || name.equals("all");
        if (argument instanceof Expr.GeneratorExp items
                && call.args().size() == 1
                && (joins
                        || Words.CONSUMERS.contains(name)
                        || (stopsEarly && !analysis.footprint(items).may(Footprint.Act.CALL_A_TOOL)))) {
            return evaluation.exhaust(items);
        } else if (name.equals("isinstance") && namesTypes(argument)) {
            return Value.exact(argument);
        }
        boolean iterates = joins || stopsEarly || Words.CONSUMERS.contains(name) || STREAMS.contains(name);
        // zip(zip(a, b)) is as safe as its arguments, but max(zip(a), zip(b)) would keep one of them.
        return name.equals("len") || (iterates && (call.args().size() == 1 || STREAMS.contains(name)))
                ? evaluation.items(argument)
                : evaluation.of(argument);
    }

    private Value result(String name, Expr.Call call, List<Value> operands) {
        int trust = operands.stream().mapToInt(Value::trust).min().orElse(Value.EXACT);
        if (name.equals("get")) {
            boolean exactKey = operands.stream().skip(1).allMatch(Value::isExact);
            return operands.get(0).part(call).trusting(exactKey ? Value.EXACT : 0);
        } else if (name.equals("len")) {
            return new Value(call, trust > 0 ? Value.EXACT : 0, Value.Kind.SCALAR);
        }
        Value.Kind kind = Value.Kind.DATA;
        if (STREAMS.contains(name) || VIEWS.contains(name)) {
            kind = Value.Kind.STREAM;
        } else if (Words.SCALAR_FUNCTIONS.contains(name) || Words.SCALAR_METHODS.contains(name)) {
            kind = Value.Kind.SCALAR;
        }
        return new Value(
                name.equals("range") ? draft.ask("short", call) : call,
                trust == Value.EXACT || KEEP_LENGTH.contains(name) ? trust : 0,
                kind);
    }

    private boolean namesTypes(Expr argument) {
        return argument instanceof Expr.TupleExpr several
                ? several.elts().stream().allMatch(this::namesTypes)
                : argument instanceof Expr.Name type && TYPES.contains(type.id()) && analysis.isBuiltin(type.id());
    }

    private static boolean isPureFunction(String name) {
        return Words.SCALAR_FUNCTIONS.contains(name)
                || Words.CONSUMERS.contains(name)
                || STREAMS.contains(name)
                || List.of("range", "divmod", "isinstance").contains(name);
    }

    private static boolean isPureMethod(String name) {
        return Words.SCALAR_METHODS.contains(name)
                || Words.SPLITTERS.contains(name)
                || VIEWS.contains(name)
                || name.equals("get")
                || name.equals("copy");
    }
}
