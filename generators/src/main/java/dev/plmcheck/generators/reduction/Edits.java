package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Changes to a tree. Nodes are found by identity, since equal ones may stand in several places. */
@SuppressWarnings("ReferenceEquality")
final class Edits {
    private Edits() {}

    @SuppressWarnings("unchecked")
    static <N extends Node> N replace(N tree, Node old, Node replacement) {
        return tree == old ? (N) replacement : Trees.mapChildren(tree, child -> replace(child, old, replacement));
    }

    static Script splice(Script tree, Stmt old, List<Stmt> replacement) {
        return rewrite(tree, statement -> statement == old ? replacement : List.of(statement));
    }

    /** Replaces statements, outermost first. A block that is left empty gets a {@code pass}. */
    static <N extends Node> N rewrite(N node, Function<Stmt, List<Stmt>> change) {
        if (node instanceof Expr) {
            return node;
        }
        N outer = Trees.mapBlocks(node, block -> {
            List<Stmt> changed = new ArrayList<>();
            boolean same = true;
            for (Stmt statement : block) {
                List<Stmt> replacement = change.apply(statement);
                same &= replacement.size() == 1 && replacement.get(0) == statement;
                changed.addAll(replacement);
            }
            if (changed.isEmpty() && !(node instanceof Script)) {
                changed.add(new Stmt.Pass(block.get(0).span()));
            }
            return same ? block : changed;
        });
        return Trees.mapChildren(outer, child -> rewrite(child, change));
    }

    /** The node's own lists of statements. */
    static List<List<Stmt>> blocks(Node node) {
        List<List<Stmt>> blocks = new ArrayList<>();
        Node unused = Trees.mapBlocks(node, block -> {
            blocks.add(block);
            return block;
        });
        return blocks;
    }

    static Script remove(Script tree, Predicate<Stmt> unwanted) {
        return rewrite(tree, statement -> unwanted.test(statement) ? List.of() : List.of(statement));
    }

    /** Drops the definitions that only the part just cut away had a use for, and so on in turn. */
    static Script sweep(Script before, Script after) {
        Set<String> orphans = Usage.of(before).read();
        orphans.removeAll(Usage.of(after).read());
        Script swept = orphans.isEmpty() ? after : remove(after, statement -> defines(statement, orphans));
        return swept == after ? after : sweep(after, swept);
    }

    private static boolean defines(Stmt statement, Set<String> names) {
        if (statement instanceof Stmt.FunctionDef function) {
            return names.contains(function.name());
        } else if (statement instanceof Stmt.ClassDef type) {
            return names.contains(type.name());
        }
        boolean inert = statement instanceof Stmt.Import
                || (statement instanceof Stmt.Assign assign
                        && Trees.walk(assign).stream()
                                .noneMatch(node -> node instanceof Expr.Call call
                                        && !(call.args().isEmpty()
                                                && call.keywords().isEmpty())));
        Set<String> bound = inert ? Usage.of(statement).bound() : Set.of();
        return !bound.isEmpty() && names.containsAll(bound);
    }

    /** Drops the statements that read a name which the part just cut away had bound, and so on in turn. */
    static Script cascade(Script before, Script after) {
        Set<String> lost = Usage.of(after).free();
        lost.removeAll(Usage.of(before).free());
        Script rest = lost.isEmpty() ? after : remove(after, statement -> headerReads(statement, lost));
        return rest == after ? after : cascade(before, rest);
    }

    static boolean headerReads(Stmt statement, Set<String> names) {
        return Trees.children(statement).stream()
                .filter(child -> child instanceof Expr || child instanceof Node.WithItem)
                .anyMatch(child -> !Collections.disjoint(Usage.of(child).read(), names));
    }

    static Stmt assign(Span span, Expr target, Expr value) {
        return new Stmt.Assign(span, List.of(target), value);
    }

    /** Every way to leave out one item. */
    static <T> List<List<T>> eachWithoutOne(List<T> items) {
        List<List<T>> shorter = new ArrayList<>();
        for (int i = items.size() - 1; i >= 0; i--) {
            shorter.add(without(items, i));
        }
        return shorter;
    }

    static <T extends @Nullable Object> List<T> without(List<T> items, int index) {
        List<T> rest = new ArrayList<>(items);
        rest.remove(index);
        return rest;
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
