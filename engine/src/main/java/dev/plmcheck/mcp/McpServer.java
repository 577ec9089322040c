package dev.plmcheck.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.host.Waits;
import dev.plmcheck.oracle.claims.Breakdown;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.ToolError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One session with an MCP server. Whatever goes wrong with the server itself is a {@link Breakdown}. */
public final class McpServer implements AutoCloseable {
    /** A capability of the server for Python files: to forget everything without being started again. */
    static final String RESTART = "plmcheck/restart";

    private static final int MAX_PAGES = 1000;
    private static final String START_SETTING = "startSeconds";

    private final Exchange exchange;
    private final String label;
    private final Duration startTimeout;
    private final JsonNode welcome;

    /** @param onJunk told of each line of output that is not a message, which is then skipped */
    public McpServer(Endpoint endpoint, Duration startTimeout, Consumer<String> onJunk) {
        this.label = endpoint.label();
        this.startTimeout = startTimeout;
        this.exchange = new Exchange(endpoint, onJunk);
        try {
            welcome = greet();
        } catch (RuntimeException e) {
            exchange.close();
            throw e;
        }
    }

    /** Its name and version, as it gives them. */
    public String identity() {
        JsonNode info = welcome.path("serverInfo");
        return (info.path("name").asText(label) + " " + info.path("version").asText()).strip();
    }

    /** Has the server start over in place, if it can, and runs {@code meanwhile} while it holds nothing. */
    public boolean restart(Runnable meanwhile) {
        if (!welcome.path("capabilities").path("experimental").has(RESTART) || !exchange.isSound()) {
            return false;
        }
        ask(RESTART, Json.object());
        meanwhile.run();
        greet();
        return true;
    }

    /** Each tool's definition, from every page. */
    public List<JsonNode> tools() {
        List<JsonNode> tools = new ArrayList<>();
        ObjectNode params = Json.object();
        Set<String> cursors = new HashSet<>();
        while (true) {
            JsonNode page = ask("tools/list", params);
            if (!page.path("tools").isArray()
                    || !page.get("tools")
                            .valueStream()
                            .allMatch(tool -> tool.path("name").isTextual())) {
                throw new Breakdown(label + " answered tools/list with something other than a list of named tools");
            }
            page.get("tools").forEach(tools::add);
            String cursor = page.path("nextCursor").asText("");
            if (cursor.isEmpty()) {
                return tools;
            } else if (!cursors.add(cursor) || cursors.size() == MAX_PAGES) {
                throw new Breakdown(label + " has a tool list that never ends: nextCursor repeats, or passes "
                        + MAX_PAGES + " pages");
            }
            params = Json.object().put("cursor", cursor);
        }
    }

    /**
     * The structured content if there is any; or else the text, if it is all text; or else the list of content blocks.
     *
     * @throws ToolError for a result with {@code isError}, and for a JSON-RPC error, which says that it is one
     */
    public JsonNode call(String tool, JsonNode arguments, Duration timeout) throws InterruptedException {
        JsonNode result = exchange.request(
                "tools/call", Json.object().put("name", tool).set("arguments", arguments), timeout, "timeoutSeconds");
        if (!result.isObject()) {
            throw new Breakdown(label + " answered tools/call with something other than an object");
        }
        JsonNode content = result.path("content");
        JsonNode plain = content.valueStream()
                        .allMatch(block -> block.path("type").asText().equals("text"))
                ? TextNode.valueOf(content.valueStream()
                        .map(block -> block.path("text").asText())
                        .collect(Collectors.joining("\n")))
                : content;
        if (result.path("isError").asBoolean()) {
            throw new ToolError(plain.isTextual() ? plain.textValue() : plain.toString());
        } else if (result.hasNonNull("structuredContent")) {
            return result.get("structuredContent");
        }
        return content.isEmpty() ? NullNode.instance : plain;
    }

    @Override
    public void close() {
        exchange.close();
    }

    private JsonNode greet() {
        ObjectNode hello = Json.object().put("protocolVersion", exchange.version());
        hello.putObject("capabilities");
        hello.putObject("clientInfo").put("name", "plmcheck").put("version", "1");
        JsonNode answer = ask("initialize", hello);
        exchange.agreeOn(answer.path("protocolVersion").asText(exchange.version()));
        exchange.announce("notifications/initialized", startTimeout);
        return answer;
    }

    private JsonNode ask(String method, JsonNode params) {
        try {
            return exchange.request(method, params, startTimeout, START_SETTING);
        } catch (ToolError e) {
            throw new Breakdown(label + " refused " + method + ": " + e.getMessage());
        } catch (InterruptedException e) {
            throw Waits.interrupted();
        }
    }
}
