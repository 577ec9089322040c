package dev.plmcheck.adoption;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.adoption.Usage.Hint;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Follows values through a program's statements, to guess the shape of its inputs and of each tool's responses. A wrong
 * guess only makes a program stop sooner.
 */
final class Flow {
    private final Map<String, Usage> tools = new LinkedHashMap<>();
    private final Usage inputs = new Usage();
    /** The program's functions and methods, by name. */
    private final Map<String, Signature> functions = new HashMap<>();

    private final IdentityHashMap<Stmt.FunctionDef, Signature> signatures = new IdentityHashMap<>();
    /** The attributes of all of the program's objects, by name. */
    private final Map<String, Usage> attributes = new HashMap<>();
    /** A function's body sees the variables that are bound after its definition. */
    private final Deque<Runnable> bodies = new ArrayDeque<>();

    private final Expressions expressions;
    private Map<String, Usage> variables = new LinkedHashMap<>(Map.of("inputs", inputs));
    private Usage returned = new Usage();

    /** What is passed to a function, by the parameter's name, and what it returns. */
    record Signature(Map<String, Usage> parameters, Usage returned) {
        Signature(Node.Arguments arguments) {
            this(new LinkedHashMap<>(), new Usage());
            Stream.of(arguments.posonlyargs(), arguments.args(), arguments.kwonlyargs())
                    .flatMap(List::stream)
                    .filter(parameter -> !parameter.arg().equals("self"))
                    .forEach(parameter -> parameters.put(parameter.arg(), new Usage()));
        }
    }

    Flow(Script tree, ToolNames names) {
        expressions = new Expressions(this, names);
        Trees.forEach(tree, node -> {
            if (node instanceof Stmt.FunctionDef function) {
                functions.put(function.name(), signature(function));
            } else if (node instanceof Stmt.ClassDef type) {
                functions.put(type.name(), constructor(type));
            }
        });
        tree.body().forEach(this::follow);
        while (!bodies.isEmpty()) {
            bodies.remove().run();
        }
    }

    /** The JSON Schema of responses that the program could use. */
    JsonNode responses(String tool) {
        return Schemas.of(tool(tool));
    }

    /** The JSON Schema of inputs that the program could use. */
    JsonNode inputs() {
        return Schemas.of(inputs);
    }

    Usage tool(String name) {
        return tools.computeIfAbsent(name, unused -> new Usage());
    }

    Map<String, Signature> functions() {
        return functions;
    }

    Usage variable(String name) {
        return variables.computeIfAbsent(name, unused -> new Usage());
    }

    Usage attribute(String name) {
        return attributes.computeIfAbsent(name, unused -> new Usage());
    }

    Usage returned() {
        return returned;
    }

    void bind(String name, Usage value) {
        variables.put(name, value);
    }

    void assign(Expr target, Usage value) {
        if (target instanceof Expr.Name name) {
            bind(name.id(), value);
        } else if (target instanceof Expr.TupleExpr || target instanceof Expr.ListExpr) {
            List<Node> targets = Trees.children(target);
            value.is(Hint.ARRAY).is(Hint.UNPACKED);
            for (int i = 0; i < targets.size(); i++) {
                if (targets.get(i) instanceof Expr.Starred rest) {
                    assign(rest.value(), Usage.listOf(value.item()));
                } else {
                    assign((Expr) targets.get(i), value.part("#" + i));
                }
            }
        } else if (target instanceof Expr.Subscript slot) {
            expressions.store(expressions.of(slot.value()), slot.slice(), value);
        } else if (target instanceof Expr.Attribute) {
            expressions.of(target).from(value);
        }
    }

    private void follow(Node node) {
        if (node instanceof Expr expr) {
            expressions.of(expr);
        } else if (node instanceof Stmt.Assign s) {
            Usage value = expressions.of(s.value());
            s.targets().forEach(target -> assign(target, value));
        } else if (node instanceof Stmt.AnnAssign s && s.value() != null) {
            assign(s.target(), expressions.of(s.value()));
        } else if (node instanceof Stmt.AugAssign s) {
            assign(s.target(), expressions.of(new Expr.BinOp(s.span(), s.target(), s.op(), s.value())));
        } else if (node instanceof Stmt.Return s && s.value() != null) {
            returned.from(expressions.of(s.value()));
        } else if (node instanceof Stmt.For s) {
            assign(s.target(), expressions.of(s.iter()).item());
            branches(s.body(), s.orelse());
        } else if (node instanceof Stmt.If s) {
            expressions.of(s.test()).is(Hint.TESTED);
            branches(s.body(), s.orelse());
        } else if (node instanceof Stmt.While s) {
            repeat(s);
        } else if (node instanceof Node.ExceptHandler handler) {
            branches(handler.body(), List.of());
        } else if (node instanceof Stmt.FunctionDef function) {
            define(function);
        } else {
            Trees.children(node).forEach(this::follow);
        }
    }

    /** What one round of the loop leaves in a variable, the next one uses. */
    private void repeat(Stmt.While loop) {
        Map<String, Usage> carried = new LinkedHashMap<>();
        Trees.forEach(loop, node -> {
            String name = Names.boundBy(node);
            if (name != null && !carried.containsKey(name)) {
                carried.put(name, new Usage().from(variable(name)));
            }
        });
        variables.putAll(carried);
        expressions.of(loop.test()).is(Hint.TESTED);
        branches(loop.body(), loop.orelse());
        carried.forEach((name, value) -> value.from(variable(name)));
    }

    private void branches(List<Stmt> one, List<Stmt> other) {
        Map<String, Usage> before = new LinkedHashMap<>(variables);
        one.forEach(this::follow);
        Map<String, Usage> after = new LinkedHashMap<>(variables);
        variables.putAll(before);
        other.forEach(this::follow);
        after.forEach((name, value) -> variables.merge(name, value, Usage::either));
    }

    /** A class takes what its {@code __init__} does, or else its annotated fields, as a dataclass would. */
    private Signature constructor(Stmt.ClassDef type) {
        Map<String, Usage> fields = new LinkedHashMap<>();
        for (Stmt member : type.body()) {
            if (member instanceof Stmt.FunctionDef function && function.name().equals("__init__")) {
                return signature(function);
            } else if (member instanceof Stmt.AnnAssign field && field.target() instanceof Expr.Name name) {
                fields.put(name.id(), attribute(name.id()));
            }
        }
        return new Signature(fields, new Usage());
    }

    private Signature signature(Stmt.FunctionDef function) {
        return signatures.computeIfAbsent(function, unused -> new Signature(function.args()));
    }

    private void define(Stmt.FunctionDef function) {
        Map<String, Usage> outer = variables;
        Signature signature = signature(function);
        bodies.add(() -> {
            variables = new LinkedHashMap<>(outer);
            variables.putAll(signature.parameters());
            returned = signature.returned();
            function.body().forEach(this::follow);
        });
    }
}
