package dev.plmcheck.adoption;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Tells which of a program's calls can only be of tools: those whose names neither it nor Python defines. */
final class ToolNames {
    private static final Set<String> GIVEN = Set.of("inputs", "result", "ToolError");
    private static final Set<String> CONTAINER_METHODS = Set.of("append", "extend", "items", "keys", "values");
    private static final Set<String> LOOKS = Names.setOf("""
            search lookup look find query translate geocode convert calculate compute classify summarize summarise
            extract parse analyze analyse describe wiki wikipedia weather forecast detect""");
    private static final Set<String> READS =
            Names.setOf("get list show fetch read load check count view retrieve is has exists status info");
    private static final Set<String> WRITES = Names.setOf("""
            send create add update delete remove set put post write save book cancel insert submit login logout pay
            transfer mark upload complete final notify move""");

    private final Script tree;
    private final Set<String> declared;
    private final Set<String> bound = new HashSet<>(GIVEN);

    ToolNames(Script tree, Set<String> declared) {
        this.tree = tree;
        this.declared = declared;
        Trees.forEach(
                tree, node -> bound.add(node instanceof Node.Arg parameter ? parameter.arg() : Names.boundBy(node)));
    }

    /** Every tool that the program calls, declared or not. */
    Set<String> all() {
        Set<String> names = new TreeSet<>();
        Trees.forEach(tree, node -> {
            if (node instanceof Expr.Call call) {
                called(call).ifPresent(names::add);
                if (call.func() instanceof Expr.Name function
                        && function.id().equals("map")
                        && !call.args().isEmpty()) {
                    named(call.args().get(0)).ifPresent(names::add);
                }
            }
        });
        return names;
    }

    /** The effect that a tool of this name is likely to have. A synthetic tool keeps whichever promise it is given. */
    static Effect likelyEffect(String tool) {
        String words = tool.replaceFirst(".*\\.", "").replaceAll("(?<=[a-z])[A-Z]", "_$0");
        for (String word : words.toLowerCase(Locale.ROOT).split("_", -1)) {
            if (WRITES.contains(word)) {
                break;
            } else if (READS.contains(word) || LOOKS.contains(word)) {
                return READS.contains(word) ? Effect.READ : Effect.SNAPSHOT;
            }
        }
        return Effect.WRITE;
    }

    Optional<String> called(Expr.Call call) {
        if (call.func() instanceof Expr.Name function && function.id().equals("tool")) {
            return bound.contains("tool")
                    ? Optional.empty()
                    : call.args().stream()
                            .findFirst()
                            .flatMap(Expressions::text)
                            .filter(name -> !name.isEmpty());
        }
        return named(call.func());
    }

    private Optional<String> named(Expr callee) {
        return path(callee).flatMap(path -> {
            String root = Names.root(path);
            if (bound.contains(root)) {
                return Optional.empty();
            } else if (root.equals("tools") && !path.equals(root)) {
                return Optional.of(path.substring("tools.".length()));
            }
            return Optional.of(path).filter(name -> declared.contains(name) || !isPythons(root, name));
        });
    }

    /** A missing import, or a variable that nothing bound, is the program's own fault. */
    private boolean isPythons(String root, String path) {
        String rest = path.substring(Math.min(path.length(), root.length() + 1));
        return Python.owns(path)
                || bound.contains("*")
                || Calls.STRING_METHODS.contains(rest)
                || CONTAINER_METHODS.contains(rest);
    }

    private static Optional<String> path(Expr expr) {
        if (expr instanceof Expr.Attribute attribute) {
            return path(attribute.value()).map(owner -> owner + "." + attribute.attr());
        }
        return expr instanceof Expr.Name name ? Optional.of(name.id()) : Optional.empty();
    }
}
