package dev.plmcheck.adoption;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Literals;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The function in which a program has wrapped its work, and which it leaves for somebody else to call. */
record EntryPoint(Stmt.FunctionDef function) {
    /** The program's function of this name, unless the program calls it for itself. */
    static Optional<EntryPoint> named(String name, Script tree) {
        return uncalled(tree).stream()
                .filter(entry -> entry.function.name().equals(name))
                .reduce((earlier, later) -> later);
    }

    /** If the program does nothing but define things: its {@code main}, or else the last function that nothing uses. */
    static Optional<EntryPoint> evident(Script tree, ToolNames tools) {
        List<EntryPoint> uncalled = uncalled(tree);
        boolean idle = uncalled.size()
                        == tree.body().stream()
                                .filter(Stmt.FunctionDef.class::isInstance)
                                .count()
                && outsideDefinitions(tree).stream()
                        .noneMatch(node -> node instanceof Expr.Call call
                                && tools.called(call).isPresent());
        return !idle
                ? Optional.empty()
                : named("main", tree)
                        .or(() -> uncalled.stream()
                                .filter(entry -> tree.body().stream()
                                        .noneMatch(
                                                other -> other != entry.function && entry.isUsedIn(Trees.walk(other))))
                                .reduce((earlier, later) -> later));
    }

    /** A statement that calls it, with each parameter that needs a value, or that is {@code given}, from the inputs. */
    String call(Predicate<String> given) {
        Node.Arguments parameters = function.args();
        List<Node.Arg> positional = new ArrayList<>(parameters.posonlyargs());
        positional.addAll(parameters.args());
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < positional.size(); i++) {
            String name = positional.get(i).arg();
            if (i < positional.size() - parameters.defaults().size()) {
                arguments.add(input(name));
            } else if (given.test(name) && i >= parameters.posonlyargs().size()) {
                arguments.add(name + "=" + input(name));
            }
        }
        for (int i = 0; i < parameters.kwonlyargs().size(); i++) {
            String name = parameters.kwonlyargs().get(i).arg();
            if (parameters.kwDefaults().get(i) == null || given.test(name)) {
                arguments.add(name + "=" + input(name));
            }
        }
        return assigning(function.name() + "(" + String.join(", ", arguments) + ")");
    }

    /** A statement that makes this call of it, and keeps the result. */
    String assigning(String call) {
        // Tools block, so a coroutine that waits for nothing else ends in its first step.
        return function.async()
                ? "try:\n    " + call + ".send(None)\nexcept StopIteration as returned:\n    result = returned.value\n"
                : "result = " + call + "\n";
    }

    private static String input(String parameter) {
        return parameter.equals("inputs") ? parameter : "inputs[" + Literals.quote(parameter) + "]";
    }

    private static List<EntryPoint> uncalled(Script tree) {
        List<Node> running = outsideDefinitions(tree);
        return tree.body().stream()
                .filter(Stmt.FunctionDef.class::isInstance)
                .map(function -> new EntryPoint((Stmt.FunctionDef) function))
                .filter(entry -> !entry.isUsedIn(running))
                .toList();
    }

    private static List<Node> outsideDefinitions(Script tree) {
        return tree.body().stream()
                .filter(statement -> !(statement instanceof Stmt.FunctionDef || statement instanceof Stmt.ClassDef))
                .flatMap(statement -> Trees.walk(statement).stream())
                .toList();
    }

    private boolean isUsedIn(List<Node> nodes) {
        return nodes.stream()
                .anyMatch(node -> node instanceof Expr.Name name && name.id().equals(function.name()));
    }
}
