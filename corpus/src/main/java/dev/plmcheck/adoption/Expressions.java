package dev.plmcheck.adoption;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.adoption.Usage.Hint;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Literal;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Operator;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.text.Json;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Notes what an expression does with its operands, and gives the usage of its own value. */
final class Expressions {
    private static final List<Hint> TYPES = List.of(Hint.STRING, Hint.ARRAY, Hint.NUMBER);

    private final Flow flow;
    private final Calls calls;

    Expressions(Flow flow, ToolNames names) {
        this.flow = flow;
        calls = new Calls(flow, this, names);
    }

    Usage of(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return flow.variable(name.id());
        } else if (expr instanceof Expr.Constant constant) {
            Object value = constant.value();
            return value instanceof String
                    ? new Usage().is(Hint.STRING)
                    : value instanceof Number ? new Usage().is(Hint.NUMBER) : new Usage();
        } else if (expr instanceof Expr.Call call) {
            return calls.of(call);
        } else if (expr instanceof Expr.Subscript subscript) {
            return lookup(of(subscript.value()), subscript.slice());
        } else if (expr instanceof Expr.Attribute attribute) {
            of(attribute.value());
            return flow.attribute(attribute.attr());
        } else if (expr instanceof Expr.NamedExpr named) {
            flow.assign(named.target(), of(named.value()));
            return of(named.target());
        } else if (expr instanceof Expr.Yield yielded && yielded.value() != null) {
            flow.returned().from(Usage.listOf(of(yielded.value())));
            return new Usage();
        }
        return operation(expr).or(() -> collection(expr)).orElseGet(() -> {
            Trees.children(expr).stream().filter(Expr.class::isInstance).forEach(child -> of((Expr) child));
            return expr instanceof Expr.JoinedStr ? new Usage().is(Hint.STRING) : new Usage();
        });
    }

    /** {@code container[key]} */
    Usage lookup(Usage container, Expr key) {
        if (text(key).isPresent()) {
            container.part(Usage.STORED_KEY).like(TextNode.valueOf(text(key).get()));
            return Usage.either(container.field(text(key).get()), container.part(Usage.STORED));
        } else if (key instanceof Expr.Constant constant && constant.value() instanceof BigInteger index) {
            return container.is(Hint.ARRAY).part("#" + index.min(BigInteger.valueOf(1000)));
        } else if (key instanceof Expr.Slice) {
            of(key);
            return container.is(Hint.SIZED);
        }
        Usage computed = of(key);
        return computed.mayBe(Hint.NUMBER) ? container.is(Hint.ARRAY).item() : container.values();
    }

    /** {@code container[key] = value} */
    void store(Usage container, Expr key, Usage value) {
        container.is(Hint.OBJECT).part(Usage.VALUE).from(value);
        if (text(key).isPresent()) {
            container.field(text(key).get()).from(value);
        } else {
            Usage computed = of(key);
            container.part(Usage.ITEM).from(computed);
            container.part(Usage.STORED_KEY).from(computed);
            container.part(Usage.STORED).from(value);
        }
    }

    static Optional<String> text(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }

    private Optional<Usage> operation(Expr expr) {
        if (expr instanceof Expr.BinOp e) {
            return Optional.of(arithmetic(of(e.left()), e.op(), of(e.right())));
        } else if (expr instanceof Expr.UnaryOp e) {
            Usage operand = of(e.operand()).is(e.op() == Operator.NOT ? Hint.TESTED : Hint.NUMBER);
            return Optional.of(e.op() == Operator.NOT ? new Usage() : operand);
        } else if (expr instanceof Expr.BoolOp e) {
            return e.values().stream().map(this::of).reduce((left, right) -> {
                left.is(Hint.TESTED);
                return e.op() == Operator.AND ? right : Usage.either(left, right);
            });
        } else if (expr instanceof Expr.IfExp e) {
            of(e.test()).is(Hint.TESTED);
            return Optional.of(Usage.either(of(e.body()), of(e.orelse())));
        } else if (expr instanceof Expr.Compare e) {
            for (int i = 0; i < e.ops().size(); i++) {
                compare(
                        i == 0 ? e.left() : e.comparators().get(i - 1),
                        e.ops().get(i),
                        e.comparators().get(i));
            }
            return Optional.of(new Usage());
        } else if (expr instanceof Expr.FormattedValue e && e.formatSpec() instanceof Expr.JoinedStr spec) {
            String format = spec.values().isEmpty()
                    ? ""
                    : text(spec.values().get(spec.values().size() - 1)).orElse("");
            Usage value = of(e.value());
            return Optional.of(
                    format.matches(".*[d,]")
                            ? value.is(Hint.INTEGER)
                            : format.matches(".*[feg%]") ? value.is(Hint.NUMBER) : value);
        }
        return Optional.empty();
    }

    private static Usage arithmetic(Usage left, Operator op, Usage right) {
        if (op == Operator.ADD) {
            alike(left, right);
            Usage sum = Usage.either(left, right);
            TYPES.stream().filter(left::mayBe).findFirst().ifPresent(sum::is);
            return sum;
        } else if (left.mayBe(Hint.STRING) || left.mayBe(Hint.ARRAY)) {
            if (op == Operator.MULT) {
                right.is(Hint.INTEGER);
            }
            return left;
        }
        return Usage.either(left, right).is(Hint.NUMBER);
    }

    /** Two operands that must be of one type. */
    private static void alike(Usage left, Usage right) {
        Hint type = TYPES.stream()
                .filter(hint -> left.mayBe(hint) || right.mayBe(hint))
                .findFirst()
                .orElse(Hint.ORDERED);
        left.is(type);
        right.is(type);
    }

    private void compare(Expr leftSide, Operator op, Expr rightSide) {
        Usage left = of(leftSide);
        Usage right = of(rightSide);
        switch (op) {
            case IN, NOT_IN -> {
                text(leftSide)
                        .ifPresentOrElse(
                                text -> {
                                    right.like(TextNode.valueOf(text))
                                            .part("." + text)
                                            .is(Hint.OPTIONAL);
                                    right.part(Usage.STORED_KEY).like(TextNode.valueOf(text));
                                },
                                () -> right.is(Hint.SIZED));
                if (rightSide instanceof Expr.TupleExpr
                        || rightSide instanceof Expr.ListExpr
                        || rightSide instanceof Expr.SetExpr) {
                    Trees.children(rightSide).forEach(choice -> resembles(left, choice));
                }
            }
            case EQ, NOT_EQ, IS, IS_NOT -> {
                resembles(left, rightSide);
                resembles(right, leftSide);
            }
            default -> alike(left, right);
        }
    }

    private static void resembles(Usage value, Node other) {
        if (other instanceof Expr.Constant constant && !(constant.value() instanceof Literal)) {
            value.like(Json.of(constant.value()));
        } else if (other instanceof Expr.Constant) {
            value.is(Hint.TESTED);
        }
    }

    private Optional<Usage> collection(Expr expr) {
        if (expr instanceof Expr.ListExpr || expr instanceof Expr.SetExpr) {
            Usage item = new Usage();
            Trees.children(expr).forEach(element -> item.from(of((Expr) element)));
            return Optional.of(Usage.listOf(item));
        } else if (expr instanceof Expr.TupleExpr tuple) {
            return Optional.of(row(tuple.elts().stream().map(this::of)));
        } else if (expr instanceof Expr.Starred starred) {
            return Optional.of(of(starred.value()).item());
        } else if (expr instanceof Expr.DictExpr dict) {
            Usage made = new Usage();
            for (int i = 0; i < dict.keys().size(); i++) {
                Usage value = of(dict.values().get(i));
                Expr key = dict.keys().get(i);
                if (key == null) {
                    made.from(value.is(Hint.OBJECT));
                } else {
                    store(made, key, value);
                }
            }
            return Optional.of(made);
        } else if (expr instanceof Expr.DictComp dict) {
            dict.generators().forEach(this::loop);
            Usage made = new Usage();
            store(made, dict.key(), of(dict.value()));
            return Optional.of(made);
        } else if (expr instanceof Expr.ListComp || expr instanceof Expr.SetComp || expr instanceof Expr.GeneratorExp) {
            List<Node> children = Trees.children(expr);
            children.stream().skip(1).forEach(child -> loop((Node.Comprehension) child));
            return Optional.of(Usage.listOf(of((Expr) children.get(0))));
        }
        return Optional.empty();
    }

    /** A tuple that the program makes. */
    static Usage row(Stream<Usage> elements) {
        Usage row = new Usage();
        List<Usage> all = elements.toList();
        for (int i = 0; i < all.size(); i++) {
            row.part("#" + i).from(all.get(i));
            row.part(Usage.ITEM).from(all.get(i));
        }
        return row;
    }

    private void loop(Node.Comprehension loop) {
        flow.assign(loop.target(), of(loop.iter()).item());
        loop.ifs().forEach(test -> of(test).is(Hint.TESTED));
    }
}
