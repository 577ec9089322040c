package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.text.Json;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A price list, an echo, a store, and a small shop under dotted names. */
final class StandardTools implements Fixture {
    private static final Map<String, JsonNode> PRICES = new TreeMap<>(Map.of(
            "book",
            IntNode.valueOf(21),
            "shipping",
            IntNode.valueOf(5),
            "pen",
            IntNode.valueOf(3),
            "choose",
            TextNode.valueOf("pen")));

    private record Batched(Tool single) implements Tool {
        @Override
        public String name() {
            return single.name();
        }

        @Override
        public Effect effect() {
            return single.effect();
        }

        @Override
        public JsonNode call(Request request) throws Exception {
            return single.call(request);
        }

        @Override
        public int batchSize() {
            return 100;
        }
    }

    private final ObjectNode store = Json.object();
    private final ArrayNode cart = Json.array();

    @Override
    public List<Tool> tools() {
        return List.of(
                new Batched(tool("lookup", Effect.SNAPSHOT, 1, StandardTools::lookup)),
                new Batched(Tool.of("echo", Effect.SNAPSHOT, StandardTools::echo)),
                tool("get", Effect.READ, 1, this::get),
                tool("put", Effect.WRITE, 2, this::put),
                tool("incr", Effect.WRITE, 1, this::incr),
                tool("apis.shop.search", Effect.SNAPSHOT, 1, StandardTools::search),
                tool("apis.cart.items", Effect.READ, 0, request -> cart.deepCopy()),
                tool(
                        "apis.cart.add",
                        Effect.WRITE,
                        1,
                        request -> IntNode.valueOf(
                                cart.add(request.argument(0, "item")).size())));
    }

    @Override
    public JsonNode state() {
        return Json.object().<ObjectNode>set("store", store).set("cart", cart);
    }

    private static Tool tool(String name, Effect effect, int parameters, Tool.Body body) {
        return Tool.of(name, effect, request -> {
            if (request.args().size() + request.kwargs().size() > parameters) {
                throw new ToolError(request + " has too many arguments");
            }
            return body.call(request);
        });
    }

    private static JsonNode lookup(Request request) {
        JsonNode price = PRICES.get(request.argument(0, "key").asText());
        if (price == null) {
            throw new ToolError(request + " found nothing");
        }
        return price;
    }

    private static JsonNode echo(Request request) {
        if (request.args().size() > 1) {
            throw new ToolError(request + " has too many arguments");
        }
        return request.argument(0, "value");
    }

    private JsonNode get(Request request) {
        JsonNode value = store.get(key(request));
        return value == null ? IntNode.valueOf(0) : value;
    }

    private JsonNode put(Request request) {
        store.set(key(request), request.argument(1, "value"));
        return NullNode.instance;
    }

    private JsonNode incr(Request request) {
        JsonNode old = get(request);
        if (!old.isNumber()) {
            throw new ToolError(request + " found no number");
        }
        JsonNode next = old.isIntegralNumber()
                ? BigIntegerNode.valueOf(old.bigIntegerValue().add(BigInteger.ONE))
                : DoubleNode.valueOf(old.doubleValue() + 1);
        store.set(key(request), next);
        return next;
    }

    private static JsonNode search(Request request) {
        JsonNode query = request.argument(0, "query");
        if (!query.isTextual()) {
            throw new ToolError(request + " needs text");
        }
        ArrayNode hits = Json.array();
        PRICES.forEach((name, price) -> {
            if (price.isNumber() && name.contains(query.textValue())) {
                hits.addObject().put("name", name).set("price", price);
            }
        });
        return hits;
    }

    private static String key(Request request) {
        JsonNode key = request.argument(0, "key");
        if (key.isContainerNode()) {
            throw new ToolError(request + " needs a plain key");
        }
        return Request.python(key);
    }
}
