package dev.plmcheck.pass.prefix;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Literal;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Works out a read's request with no Python. Whatever is in doubt is missing, and waits for the finished program. */
final class Requests {
    private static final JsonNode MISSING = MissingNode.getInstance();

    private Requests() {}

    static Optional<Request> of(Opening.Read read, JsonNode inputs) {
        List<Expr> request = Build.request(read.site(), read.arguments());
        return value(request.get(1), inputs) instanceof ArrayNode args
                        && value(request.get(2), inputs) instanceof ObjectNode kwargs
                ? Optional.of(new Request(read.site().tool(), args, kwargs))
                : Optional.empty();
    }

    private static JsonNode value(Expr expr, JsonNode inputs) {
        if (expr instanceof Expr.Constant constant) {
            return constant(constant.value());
        } else if (expr instanceof Expr.UnaryOp negation) {
            Object number = ((Expr.Constant) negation.operand()).value();
            return number instanceof BigInteger whole ? constant(whole.negate()) : constant(-(Double) number);
        } else if (expr instanceof Expr.Subscript item) {
            JsonNode container = value(item.value(), inputs);
            JsonNode key = value(item.slice(), inputs);
            return key.isIntegralNumber() && key.canConvertToInt()
                    ? container.path(key.intValue())
                    : key.isTextual() ? container.path(key.textValue()) : MISSING;
        } else if (expr instanceof Expr.ListExpr list) {
            return array(list.elts(), inputs);
        } else if (expr instanceof Expr.TupleExpr tuple) {
            return array(tuple.elts(), inputs);
        }
        return expr instanceof Expr.DictExpr dict ? object(dict, inputs) : inputs;
    }

    private static JsonNode array(List<Expr> items, JsonNode inputs) {
        List<JsonNode> values = items.stream().map(item -> value(item, inputs)).toList();
        return values.contains(MISSING) ? MISSING : Json.array().addAll(values);
    }

    private static JsonNode object(Expr.DictExpr dict, JsonNode inputs) {
        ObjectNode object = Json.object();
        for (int i = 0; i < dict.values().size(); i++) {
            JsonNode value = value(dict.values().get(i), inputs);
            if (value.isMissingNode()
                    || !(dict.keys().get(i) instanceof Expr.Constant key && key.value() instanceof String name)) {
                return MISSING;
            }
            object.set(name, value);
        }
        return object;
    }

    private static JsonNode constant(Object value) {
        if (value instanceof String text) {
            return TextNode.valueOf(text);
        } else if (value instanceof Boolean truth) {
            return BooleanNode.valueOf(truth);
        } else if (value instanceof BigInteger whole) {
            return whole.bitLength() < Long.SIZE ? BigIntegerNode.valueOf(whole) : MISSING;
        } else if (value instanceof Double real) {
            return Double.isFinite(real) ? DoubleNode.valueOf(real) : MISSING;
        }
        return value.equals(Literal.NONE) ? NullNode.instance : MISSING;
    }
}
