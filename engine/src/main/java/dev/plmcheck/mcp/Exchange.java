package dev.plmcheck.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.plmcheck.oracle.claims.Breakdown;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.ToolError;
import io.modelcontextprotocol.client.McpAsyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.McpHttpClientTransportAuthorizationException;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Requests and their responses on one SDK transport. The SDK's client hides request ids, and so cannot cancel. */
final class Exchange implements AutoCloseable {
    private static final McpJsonMapper MAPPER = new JacksonMcpJsonMapper(new ObjectMapper());

    private final Map<String, CompletableFuture<JSONRPCResponse>> pending = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong();
    private final String label;
    private final Optional<Subprocess> process;
    private final McpClientTransport transport;
    private volatile String version = ProtocolVersions.MCP_2025_11_25;
    private volatile @Nullable String ended;
    private volatile boolean stalled;

    Exchange(Endpoint endpoint, Consumer<String> onJunk) {
        label = endpoint.label();
        process =
                endpoint instanceof Endpoint.Command command ? Optional.of(new Subprocess(command)) : Optional.empty();
        transport = process.isPresent()
                ? new PipeTransport(process.get(), MAPPER, onJunk, this::end)
                : http((Endpoint.Url) endpoint);
        transport.connect(messages -> messages.doOnNext(this::receive)).block();
    }

    /** False after a crash, and after a timeout, whose call may be holding up the server still. */
    boolean isSound() {
        return ended == null && !stalled;
    }

    String version() {
        return version;
    }

    void agreeOn(String version) {
        this.version = version;
        process.ifPresent(Subprocess::noteChildren);
    }

    /**
     * The result. An interrupt cancels the request.
     *
     * @param setting the config key that sets the timeout
     * @throws ToolError for a JSON-RPC error
     */
    JsonNode request(String method, JsonNode params, Duration timeout, String setting) throws InterruptedException {
        // The process that is asked to restart is gone before the answer is given, and its ids with it.
        Object id = method.equals(McpServer.RESTART) ? method : ids.incrementAndGet();
        CompletableFuture<JSONRPCResponse> answer = new CompletableFuture<>();
        pending.put(String.valueOf(id), answer);
        try {
            if (ended != null) {
                throw new Breakdown(label + " " + ended);
            }
            send(new JSONRPCRequest(method, id, params)).subscribe(null, answer::completeExceptionally);
            JSONRPCResponse response = answer.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
            if (response.error() != null) {
                throw new ToolError("JSON-RPC error " + response.error().code() + ": "
                        + response.error().message());
            }
            return response.result() == null ? NullNode.instance : Json.of(response.result());
        } catch (InterruptedException e) {
            send(new JSONRPCNotification("notifications/cancelled", Map.of("requestId", id)))
                    .onErrorComplete()
                    .subscribe();
            throw e;
        } catch (TimeoutException e) {
            stalled = true;
            throw new Breakdown(
                    label + " did not answer " + method + " within " + Math.round(timeout.toMillis() / 1000.0)
                            + " s; if it is only slow, raise \"" + setting + "\""
                            + process.map(Subprocess::lastWords).orElse(""));
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Breakdown breakdown ? breakdown : unreachable(e);
        } finally {
            pending.remove(String.valueOf(id));
        }
    }

    /** Returns once it is delivered, so that no later request overtakes it. */
    void announce(String method, Duration timeout) {
        try {
            send(new JSONRPCNotification(method)).block(timeout);
        } catch (RuntimeException e) {
            throw unreachable(e);
        }
    }

    @Override
    public void close() {
        end("was stopped");
        process.ifPresentOrElse(
                Subprocess::close,
                () -> versioned(transport.closeGracefully())
                        .timeout(Duration.ofSeconds(2))
                        .onErrorComplete()
                        .block());
    }

    private Mono<Void> send(JSONRPCMessage message) {
        return versioned(transport.sendMessage(message));
    }

    private Mono<Void> versioned(Mono<Void> work) {
        return work.contextWrite(context -> context.put(McpAsyncClient.NEGOTIATED_PROTOCOL_VERSION, version));
    }

    private void receive(JSONRPCMessage message) {
        if (message instanceof JSONRPCResponse response) {
            Optional.ofNullable(pending.get(String.valueOf(response.id())))
                    .ifPresent(answer -> answer.complete(response));
        } else if (message instanceof JSONRPCRequest request) {
            // No roots, sampling or elicitation were offered, so a ping is all that may be asked.
            var refusal = new JSONRPCResponse.JSONRPCError(ErrorCodes.METHOD_NOT_FOUND, "not offered", null);
            send(request.method().equals("ping")
                            ? JSONRPCResponse.result(request.id(), Map.of())
                            : JSONRPCResponse.error(request.id(), refusal))
                    .onErrorComplete()
                    .subscribe();
        }
    }

    private void end(String why) {
        ended = why;
        pending.values().forEach(answer -> answer.completeExceptionally(new Breakdown(label + " " + why)));
    }

    private Breakdown unreachable(Throwable error) {
        List<Throwable> causes = Stream.iterate(error, Objects::nonNull, Throwable::getCause)
                .limit(16)
                .toList();
        if (causes.stream().anyMatch(ConnectException.class::isInstance)) {
            return new Breakdown("cannot connect to " + label + "; start the server, or correct \"url\"");
        } else if (causes.stream().anyMatch(McpHttpClientTransportAuthorizationException.class::isInstance)) {
            return new Breakdown(label + " refused the credentials (HTTP 401 or 403); check \"headers\"");
        }
        String cause = causes.stream()
                .map(each -> Objects.requireNonNullElse(
                        each.getMessage(), each.getClass().getSimpleName()))
                .reduce((outer, inner) -> inner)
                .orElseThrow()
                .replaceFirst("(?s)[,:]? *(response-event|\\w*ResponseEvent|\\n).*", "");
        return new Breakdown(label + " did not answer as a streamable HTTP MCP server does (" + cause
                + "); check \"url\", and the server's log");
    }

    private static McpClientTransport http(Endpoint.Url url) {
        HttpRequest.Builder request = HttpRequest.newBuilder();
        url.headers().forEach(request::header);
        URI uri = url.uri();
        return HttpClientStreamableHttpTransport.builder(url.label())
                .endpoint((uri.getRawPath().isEmpty() ? "/" : uri.getRawPath())
                        + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery()))
                .jsonMapper(MAPPER)
                .requestBuilder(request)
                .resumableStreams(false)
                .build();
    }
}
