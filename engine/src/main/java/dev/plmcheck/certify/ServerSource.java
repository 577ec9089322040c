package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.mcp.Endpoint;
import dev.plmcheck.mcp.McpServer;
import dev.plmcheck.oracle.claims.Breakdown;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.ToolError;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools of an MCP server, or of a Python file served as one. */
final class ServerSource implements Source {
    private static final int JUNK_SHOWN = 120;

    private final Config config;
    private final ServerEntry entry;
    private final Surroundings surroundings;
    private final Endpoint endpoint;

    private final String identity;
    private final List<Listing> listings;
    private @Nullable McpServer server;
    private volatile boolean used;
    private volatile String junk = "";

    /** Starts the server and reads its list. */
    ServerSource(Config config) {
        requireSdk();
        this.config = config;
        this.entry = config.server()
                .orElseThrow(() -> config.file().orElseThrow().fault("the config needs the key \"server\""));
        this.surroundings = new Surroundings(config);
        try {
            endpoint = surroundings.endpoint(entry);
            surroundings.prepare();
            McpServer first = connect();
            identity = surroundings.hide(first.identity()) + codeHash();
            listings = first.tools().stream().map(Listing::ofMcp).toList();
        } catch (RuntimeException e) {
            close();
            throw e instanceof Breakdown
                    ? config.file()
                            .orElseThrow()
                            .get("server")
                            .fault(Stream.concat(Stream.of(surroundings.hide(e.toString())), complaints().stream())
                                    .collect(Collectors.joining("\n")))
                    : e;
        }
    }

    @Override
    public String identity() {
        return identity;
    }

    @Override
    public List<Listing> listings() {
        return listings;
    }

    @Override
    public boolean resets() {
        return entry.isProcess() || !config.reset().isEmpty();
    }

    @Override
    public Fixture restart() {
        if (server != null && !used && config.reset().isEmpty()) {
            return fixture(server);
        }
        if (server != null && server.restart(surroundings::reset)) {
            used = false;
            return fixture(server);
        }
        // The server stops first, or it might write once more into the restored folder.
        disconnect();
        surroundings.reset();
        return fixture(connect());
    }

    @Override
    public Fixture tidy() {
        if (server == null) {
            return restart();
        }
        surroundings.reset();
        return fixture(server);
    }

    /** The tools as they are, with no reset. */
    Fixture current() {
        return fixture(Objects.requireNonNull(server));
    }

    @Override
    public List<String> complaints() {
        String line = junk;
        return line.isEmpty()
                ? List.of()
                : List.of(
                        "the server wrote something other than JSON-RPC to its standard output, which breaks MCP clients;"
                                + " log to standard error instead. The first such line: " + line);
    }

    @Override
    public void close() {
        disconnect();
        surroundings.close();
    }

    private McpServer connect() {
        try {
            used = false;
            server = new McpServer(endpoint, config.effort().startTimeout(), line -> {
                if (junk.isEmpty()) {
                    junk = CertificateText.clip(surroundings.hide(line), JUNK_SHOWN);
                }
            });
            return server;
        } catch (Breakdown e) {
            throw new Breakdown(surroundings.hide(e.toString()));
        }
    }

    private void disconnect() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    private Fixture fixture(McpServer session) {
        // A moment less than the bench waits, so that the session knows that it has stalled.
        Duration timeout = config.effort().callTimeout().minusMillis(100);
        List<Tool> tools = listings.stream()
                .filter(listing -> Optional.ofNullable(config.tools().get(listing.name()))
                        .filter(ToolSettings::call)
                        .isPresent())
                .map(listing -> surroundings.shield(listing.name(), request -> {
                    used = true;
                    return session.call(listing.name(), keywords(request, listing), timeout);
                }))
                .toList();
        return new Fixture() {
            @Override
            public List<Tool> tools() {
                return tools;
            }

            @Override
            public JsonNode state() {
                return surroundings.state();
            }
        };
    }

    /** A program may pass arguments by position, in the order of the schema's properties. */
    private static JsonNode keywords(Request request, Listing listing) {
        ObjectNode keywords = request.kwargs().deepCopy();
        Iterator<String> names = listing.schema().path("properties").fieldNames();
        for (JsonNode argument : request.args()) {
            if (!names.hasNext() || keywords.putIfAbsent(names.next(), argument) != null) {
                throw new ToolError(request + " has too many arguments");
            }
        }
        return keywords;
    }

    private String codeHash() {
        ArrayNode hashes = Json.array();
        for (Path script : entry.scripts()) {
            try {
                hashes.add(Hashes.of(script));
            } catch (IOException e) {
                throw BadInput.at(script, 0, "cannot be read");
            }
        }
        return hashes.isEmpty() ? "" : " (code " + Hashes.of(hashes).substring(0, 12) + ")";
    }

    private static void requireSdk() {
        if (ServerSource.class.getResource("/io/modelcontextprotocol/json/jackson2/JacksonMcpJsonMapper.class")
                == null) {
            throw new BadInput("MCP servers and Python tools need two more test dependencies:"
                    + " io.modelcontextprotocol.sdk:mcp-json-jackson2:2.0.1 and org.slf4j:slf4j-nop:2.0.17");
        }
    }
}
