package dev.plmcheck.benchmarks;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Toolbox;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks, by spelling alone and with none of the passes' analysis, for two top-level statements that are each a read,
 * bare or assigned. They are independent unless the second's arguments name something that is bound from the first on,
 * or it sees writes and one is spelled in between.
 */
record ReadPairs(Script tree, int lastLine) {
    boolean atTopLevel() {
        return hasPair(reached());
    }

    /** Among the assignments and calls with which the program begins. */
    boolean inOpening() {
        return hasPair(reached().stream()
                .takeWhile(statement -> value(statement) instanceof Expr.Constant || effect(value(statement)) != null)
                .toList());
    }

    private List<Stmt> reached() {
        return tree.body().stream()
                .takeWhile(statement -> statement.span().endLine() < lastLine)
                .toList();
    }

    private static boolean hasPair(List<Stmt> block) {
        Set<String> bound = new HashSet<>();
        boolean begun = false;
        boolean written = false;
        for (Stmt statement : block) {
            Expr value = value(statement);
            Effect effect = effect(value);
            if (value != null && (effect == Effect.SNAPSHOT || effect == Effect.READ)) {
                if (begun
                        && (effect == Effect.SNAPSHOT || !written)
                        && Collections.disjoint(bound, Names.variables(value))) {
                    return true;
                }
                begun = true;
                written = false;
                bound.clear();
            }
            for (Node node : Trees.walk(statement)) {
                bound.add(String.valueOf(Names.boundBy(node)));
                written |= effect(node) == Effect.WRITE;
            }
        }
        return false;
    }

    private static @Nullable Expr value(Stmt statement) {
        return statement instanceof Stmt.Assign assign
                ? assign.value()
                : statement instanceof Stmt.ExprStmt alone ? alone.value() : null;
    }

    private static @Nullable Effect effect(@Nullable Node node) {
        if (!(node instanceof Expr.Call call)) {
            return null;
        }
        String name = Printer.source(call.func()).replaceFirst("^tools\\.", "");
        if (name.equals("tool") && !call.args().isEmpty() && call.args().get(0) instanceof Expr.Constant first) {
            name = first.value().toString();
        }
        return Toolbox.STANDARD.effects().get(name);
    }
}
