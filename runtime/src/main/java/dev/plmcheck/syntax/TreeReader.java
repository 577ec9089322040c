package dev.plmcheck.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies one of Python's trees into records. A node without a position takes its parent's. */
public final class TreeReader<T> {
    private static final Map<String, Class<?>> KINDS = new HashMap<>();
    private static final Map<String, Enum<?>> SYMBOLS = new HashMap<>();
    private static final Span START = new Span(1, 0, 1, 0);

    static {
        register(Node.class);
        Map.of(
                        "Module",
                        Script.class,
                        "Expr",
                        Stmt.ExprStmt.class,
                        "arguments",
                        Node.Arguments.class,
                        "arg",
                        Node.Arg.class,
                        "keyword",
                        Node.Keyword.class,
                        "alias",
                        Node.Alias.class,
                        "withitem",
                        Node.WithItem.class,
                        "comprehension",
                        Node.Comprehension.class,
                        "match_case",
                        Node.MatchCase.class,
                        "TryStar",
                        Stmt.Try.class)
                .forEach(KINDS::put);
        List.of("Dict", "Set", "List", "Tuple").forEach(kind -> KINDS.put(kind, KINDS.get(kind + "Expr")));
        List.of("FunctionDef", "For", "With").forEach(kind -> KINDS.put("Async" + kind, KINDS.get(kind)));
        for (Enum<?>[] symbols : List.<Enum<?>[]>of(Operator.values(), Expr.Context.values())) {
            for (Enum<?> symbol : symbols) {
                SYMBOLS.put(pascalCase(symbol.name()), symbol);
            }
        }
    }

    private final ForeignTree<T> tree;

    private TreeReader(ForeignTree<T> tree) {
        this.tree = tree;
    }

    /** Throws {@link InvalidSyntax} if a node is of the wrong kind for its place, or lacks a field. */
    public static <T> Script read(T module, ForeignTree<T> tree) {
        return (Script) new TreeReader<>(tree).node(module, Script.class, START);
    }

    private Node node(T object, Class<?> expected, Span parent) {
        String kind = tree.kind(object);
        Class<?> type = KINDS.get(kind);
        if (type == null || !expected.isAssignableFrom(type)) {
            throw misplaced(kind, expected, parent);
        }
        Shape shape = Shape.of(type);
        Span span = shape.fields().get(0).type() == Span.class ? span(object, parent) : parent;
        if (type == Expr.Constant.class) {
            return constant(tree.field(object, "value"), span);
        }
        @Nullable Object[] values = new Object[shape.fields().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = field(object, kind, shape.fields().get(i), span);
        }
        return shape.make(values);
    }

    private Span span(T node, Span parent) {
        int line = tree.integer(node, "lineno", 0);
        if (line <= 0) {
            return parent;
        }
        int column = tree.integer(node, "col_offset", 0);
        return new Span(
                line, column, tree.integer(node, "end_lineno", line), tree.integer(node, "end_col_offset", column));
    }

    /** A pass may put a tuple in a constant, which source writes as a display. */
    private Expr constant(@Nullable T value, Span span) {
        if (value != null && tree.kind(value).equals("tuple")) {
            List<Expr> items =
                    tree.items(value).stream().map(item -> constant(item, span)).toList();
            return new Expr.TupleExpr(span, items, Expr.Context.LOAD);
        }
        return new Expr.Constant(span, value == null ? Literal.NONE : tree.constant(value));
    }

    private @Nullable Object field(T node, String kind, Shape.Field field, Span span) {
        String name = field.pythonName();
        if (field.type() == Span.class) {
            return span;
        } else if (field.type() == int.class) {
            return tree.integer(node, name, name.equals("conversion") ? -1 : 0);
        } else if (field.type() == boolean.class) {
            return switch (name) {
                case "async" -> kind.startsWith("Async");
                case "star" -> kind.endsWith("Star");
                default -> tree.integer(node, name, 0) != 0;
            };
        }
        T value = tree.field(node, name);
        if (!field.list()) {
            return value(value, kind, field, span);
        }
        List<@Nullable Object> items = new ArrayList<>();
        if (value != null) {
            for (T item : tree.items(value)) {
                items.add(value(item, kind, field, span));
            }
        }
        return Collections.unmodifiableList(items);
    }

    private @Nullable Object value(@Nullable T value, String kind, Shape.Field field, Span span) {
        if (value == null) {
            if (field.type() == Object.class) {
                return Literal.NONE;
            } else if (field.nullable()) {
                return null;
            }
            throw new InvalidSyntax(span.line(), "required field \"" + field.pythonName() + "\" missing from " + kind);
        } else if (field.holdsNodes()) {
            return node(value, field.type(), span);
        }
        Object scalar = field.type().isEnum() ? SYMBOLS.get(tree.kind(value)) : tree.constant(value);
        if (!field.type().isInstance(scalar)) {
            throw misplaced(tree.kind(value), field.type(), span);
        }
        return scalar;
    }

    private static InvalidSyntax misplaced(String kind, Class<?> expected, Span span) {
        String name =
                expected == Script.class ? "Module" : expected.getSimpleName().toLowerCase(Locale.ROOT);
        return new InvalidSyntax(span.line(), "expected " + name + ", but got " + kind);
    }

    private static void register(Class<?> type) {
        if (type.isRecord()) {
            KINDS.put(type.getSimpleName(), type);
            return;
        }
        for (Class<?> subtype : type.getPermittedSubclasses()) {
            register(subtype);
        }
    }

    private static String pascalCase(String constant) {
        StringBuilder name = new StringBuilder();
        for (String word : constant.split("_", -1)) {
            name.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return name.toString();
    }
}
