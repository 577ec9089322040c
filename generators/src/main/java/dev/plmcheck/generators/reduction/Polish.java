package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** The last touch: plain names and small constants, so that the result reads as if someone had written it. */
final class Polish {
    private static final int LONG_TEXT = 12;

    private Polish() {}

    static void apply(Search search) {
        substitute(search, names(search.best()), (script, names) -> new Renaming(names).apply(script));
        substitute(search, constants(search.best()), Polish::withConstants);
    }

    /** All at once, which mostly works; otherwise one by one. */
    private static <T> void substitute(Search search, Map<T, T> changes, BiFunction<Script, Map<T, T>, Script> apply) {
        if (!changes.isEmpty() && !search.adopts(apply.apply(search.best(), changes))) {
            changes.forEach((old, plain) -> search.adopts(apply.apply(search.best(), Map.of(old, plain))));
        }
    }

    /** A word that someone chose says more than a letter would, so only numbered names change. */
    private static Map<String, String> names(Script script) {
        Set<String> taken = new HashSet<>(Names.identifiers(script));
        Map<String, String> names = new LinkedHashMap<>();
        Trees.forEach(script, node -> {
            Node binder = node instanceof Stmt.Assign assign ? assign.targets().get(0) : node;
            String name = Usage.boundBy(node instanceof Stmt.For loop ? loop.target() : binder);
            if (name != null && Character.isDigit(name.charAt(name.length() - 1)) && !names.containsKey(name)) {
                suitable(node).stream().filter(taken::add).findFirst().ifPresent(plain -> names.put(name, plain));
            }
        });
        return names;
    }

    private static List<String> suitable(Node binding) {
        Node value = binding instanceof Stmt.Assign assign ? assign.value() : binding;
        if (value instanceof Stmt.FunctionDef || value instanceof Expr.Lambda) {
            return List.of("f", "g", "h", "helper");
        } else if (value instanceof Stmt.ClassDef) {
            return List.of("A", "B", "C");
        } else if (value instanceof Expr.ListExpr || value instanceof Expr.ListComp) {
            return List.of("xs", "ys", "zs", "items");
        } else if (value instanceof Node.ExceptHandler) {
            return List.of("e", "error");
        } else if (value instanceof Stmt.For) {
            return List.of("i", "j", "k");
        }
        return List.of("x", "y", "z", "a", "b", "c", "d", "u", "v", "w");
    }

    /** Numbers become 1, 2, 3 in their own order, so that comparisons keep their outcomes; long texts are cut. */
    private static Map<Object, Object> constants(Script script) {
        List<Object> values = Trees.walk(script).stream()
                .filter(Expr.Constant.class::isInstance)
                .map(node -> ((Expr.Constant) node).value())
                .distinct()
                .toList();
        Map<Object, Object> changes = new LinkedHashMap<>();
        values.stream()
                .filter(value -> value instanceof BigInteger number && number.signum() > 0)
                .sorted()
                .forEachOrdered(number -> changes.put(number, BigInteger.valueOf(changes.size() + 1L)));
        for (Object value : values) {
            if (value instanceof String text && text.length() > LONG_TEXT && text.contains(" ")) {
                changes.put(text, "text");
            }
        }
        changes.entrySet().removeIf(change -> change.getKey().equals(change.getValue()));
        return changes;
    }

    private static Script withConstants(Script script, Map<Object, Object> changes) {
        return Trees.transform(
                script,
                node -> node instanceof Expr.Constant constant
                        ? new Expr.Constant(constant.span(), changes.getOrDefault(constant.value(), constant.value()))
                        : node);
    }
}
