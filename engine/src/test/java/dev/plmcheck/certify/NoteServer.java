package dev.plmcheck.certify;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plmcheck.text.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;

/** A small MCP server with a paged tool list: over HTTP on loopback, or over stdio with a fault named by its argument. */
public final class NoteServer implements AutoCloseable {
    public static final String TOKEN = "tok-5f3a9c1e77";

    private static final List<String> TOOLS = List.of(
            "{'name': 'notes', 'inputSchema': {'type': 'object'}, 'annotations': {'readOnlyHint': true}}",
            """
            {'name': 'add', 'annotations': {'readOnlyHint': false},
             'inputSchema': {'type': 'object', 'properties': {'text': {'type': 'string'}}, 'required': ['text']}}""",
            "{'name': 'whoami', 'inputSchema': {'type': 'object'}, 'annotations': {'readOnlyHint': true}}",
            """
            {'name': 'fetch', 'annotations': {'readOnlyHint': true},
             'inputSchema': {'type': 'object', 'properties': {'url': {'type': 'string'}}, 'required': ['url']}}""",
            "{'name': 'refuse', 'inputSchema': {'type': 'object'}}",
            "{'name': 'wipe', 'inputSchema': {'type': 'object'}}");

    public final List<String> called = new CopyOnWriteArrayList<>();
    public volatile String version = "1";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Semaphore cancellations = new Semaphore(0);
    private volatile List<String> notes = List.of();
    private HttpServer http;

    public static void main(String[] fault) {
        NoteServer server = new NoteServer();
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .map(Json::parse)
                .forEach(message -> {
                    boolean faulty = message.at("/params/name").asText().equals("wipe");
                    if (faulty && fault[0].equals("crash")) {
                        System.err.println("out of luck with " + System.getenv("API_KEY"));
                        System.exit(3);
                    } else if (faulty && fault[0].equals("junk")) {
                        System.out.println("looking it up...");
                    }
                    if (!(faulty && fault[0].equals("hang"))) {
                        server.answer(message).ifPresent(System.out::println);
                    }
                });
    }

    /** Starts listening, and returns the "server" of a config. */
    public String listen() throws IOException {
        http = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        http.createContext("/mcp", this::handle);
        http.setExecutor(threads);
        http.start();
        return "{\"url\": \"http://127.0.0.1:%d/mcp\", \"headers\": {\"Authorization\": \"Bearer %s\"}}"
                .formatted(http.getAddress().getPort(), TOKEN);
    }

    boolean heardACancellation() {
        return cancellations.tryAcquire();
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (!("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                exchange.sendResponseHeaders(401, -1);
            } else if (!exchange.getRequestMethod().equals("POST")) {
                exchange.sendResponseHeaders(405, -1);
            } else {
                Optional<JsonNode> answer =
                        answer(Json.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
                byte[] body = answer.map(JsonNode::toString).orElse("").getBytes(UTF_8);
                exchange.getResponseHeaders().add("Content-Type", "application/json");
                // On a connection that is kept, this server's body waits for the headers to be acknowledged.
                exchange.getResponseHeaders().add("Connection", "close");
                exchange.sendResponseHeaders(answer.isPresent() ? 200 : 202, answer.isPresent() ? body.length : -1);
                exchange.getResponseBody().write(body);
            }
        }
    }

    private Optional<JsonNode> answer(JsonNode message) {
        ObjectNode response = Json.object().put("jsonrpc", "2.0").set("id", message.get("id"));
        switch (message.get("method").asText()) {
            case "initialize" ->
                response.putObject("result")
                        .put("protocolVersion", "2025-06-18")
                        .putObject("serverInfo")
                        .put("name", "notes")
                        .put("version", version);
            case "tools/list" -> {
                int page = message.at("/params/cursor").asInt(0);
                ObjectNode result = response.putObject("result");
                result.putArray("tools").add(Json.parse(TOOLS.get(page).replace('\'', '"')));
                result.put("nextCursor", page + 1 < TOOLS.size() ? String.valueOf(page + 1) : null);
            }
            case "tools/call" -> call(message.at("/params/name").asText(), message.at("/params/arguments"), response);
            case "notifications/cancelled" -> cancellations.release();
            default -> {}
        }
        return message.has("id") ? Optional.of(response) : Optional.empty();
    }

    private void call(String tool, JsonNode arguments, ObjectNode response) {
        called.add(tool);
        switch (tool) {
            case "notes" ->
                response.putObject("result").putObject("structuredContent").set("notes", Json.of(notes));
            case "add" -> {
                // Overlapping calls load the same list, and only one's addition is saved.
                List<String> loaded = new ArrayList<>(notes);
                LockSupport.parkNanos(5_000_000);
                loaded.add(arguments.path("text").asText());
                notes = loaded;
                text(response, "ok");
            }
            case "whoami" -> text(response, "Bearer " + TOKEN + ", request " + Collections.frequency(called, tool));
            case "refuse" -> text(response, "not today").put("isError", true);
            default -> response.putObject("error").put("code", -32602).put("message", "no");
        }
    }

    private static ObjectNode text(ObjectNode response, String text) {
        ObjectNode result = response.putObject("result");
        result.putArray("content").addObject().put("type", "text").put("text", text);
        return result;
    }
}
