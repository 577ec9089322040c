package dev.plmcheck.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Walks and rebuilds trees. A rebuild returns the very same node wherever nothing below it changed. */
public final class Trees {
    private Trees() {}

    /** The nodes directly below this one, in the order of its fields, which is not always that of evaluation. */
    public static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        forEachChild(node, children::add);
        return children;
    }

    /** The node and everything below it, parents first. */
    public static List<Node> walk(Node node) {
        List<Node> nodes = new ArrayList<>();
        forEach(node, nodes::add);
        return nodes;
    }

    /** Visits the node and everything below it, parents first. */
    public static void forEach(Node node, Consumer<Node> visitor) {
        visitor.accept(node);
        forEachChild(node, child -> forEach(child, visitor));
    }

    /** Replaces each direct child with what {@code change} returns for it. */
    public static <N extends Node> N mapChildren(N node, UnaryOperator<Node> change) {
        return rebuild(node, (field, value) -> {
            if (!field.holdsNodes()) {
                return value;
            }
            return value instanceof List<?> items ? mapItems(items, change) : change.apply((Node) value);
        });
    }

    /** Replaces each of the node's own non-empty lists of statements: its body, {@code else} and {@code finally}. */
    @SuppressWarnings("unchecked")
    public static <N extends Node> N mapBlocks(N node, UnaryOperator<List<Stmt>> change) {
        return rebuild(
                node,
                (field, value) -> field.type() == Stmt.class && !((List<?>) value).isEmpty()
                        ? change.apply((List<Stmt>) value)
                        : value);
    }

    /** Replaces every node with what {@code change} returns for it, children first. */
    @SuppressWarnings("unchecked")
    public static <N extends Node> N transform(N node, UnaryOperator<Node> change) {
        return (N) change.apply(mapChildren(node, child -> transform(child, change)));
    }

    /** The node at another place. */
    public static <N extends Node> N at(Span span, N node) {
        return rebuild(node, (field, value) -> field.type() == Span.class ? span : value);
    }

    private static void forEachChild(Node node, Consumer<Node> visitor) {
        if (node instanceof Expr.Name || node instanceof Expr.Constant) {
            return; // Most nodes are one of these, and reflection is slow.
        }
        for (Shape.Field field : Shape.of(node.getClass()).fields()) {
            Object value = field.holdsNodes() ? field.get(node) : null;
            if (value instanceof List<?> items) {
                for (Object item : items) {
                    if (item != null) {
                        visitor.accept((Node) item);
                    }
                }
            } else if (value != null) {
                visitor.accept((Node) value);
            }
        }
    }

    private static List<?> mapItems(List<?> items, UnaryOperator<Node> change) {
        List<@Nullable Object> mapped = new ArrayList<>(items.size());
        boolean changed = false;
        for (Object item : items) {
            Object replacement = item == null ? null : change.apply((Node) item);
            changed |= replacement != item;
            mapped.add(replacement);
        }
        return changed ? Collections.unmodifiableList(mapped) : items;
    }

    @SuppressWarnings("unchecked")
    private static <N extends Node> N rebuild(N node, BiFunction<Shape.Field, Object, Object> change) {
        Shape shape = Shape.of(node.getClass());
        @Nullable Object[] values = new Object[shape.fields().size()];
        boolean changed = false;
        for (int i = 0; i < values.length; i++) {
            Shape.Field field = shape.fields().get(i);
            Object value = field.get(node);
            values[i] = value == null ? null : change.apply(field, value);
            changed |= values[i] != value;
        }
        return changed ? (N) shape.make(values) : node;
    }
}
