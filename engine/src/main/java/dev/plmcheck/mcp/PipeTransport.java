package dev.plmcheck.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plmcheck.host.Daemons;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/**
 * The SDK's transport interface over a child's pipes. The SDK's own stdio transport drops concurrent sends, goes deaf
 * at the first line that isn't JSON, reports no exit, and leaves the children of {@code npx} running.
 */
final class PipeTransport implements McpClientTransport {
    private static final int MAX_LINE_BYTES = 16 << 20;

    private final Subprocess server;
    private final McpJsonMapper mapper;
    private final Consumer<String> onJunk;
    private final Consumer<String> onEnd;

    /** @param onEnd told why no more will come */
    PipeTransport(Subprocess server, McpJsonMapper mapper, Consumer<String> onJunk, Consumer<String> onEnd) {
        this.server = server;
        this.mapper = mapper;
        this.onJunk = onJunk;
        this.onEnd = onEnd;
    }

    @Override
    public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
        return Mono.fromRunnable(() -> Daemons.start(
                "stdout",
                () -> onEnd.accept(
                        read(message -> handler.apply(Mono.just(message)).subscribe()))));
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromRunnable(() -> {
            OutputStream input = server.process().getOutputStream();
            try {
                byte[] line = mapper.writeValueAsBytes(message);
                synchronized (this) {
                    input.write(line);
                    input.write('\n');
                    input.flush();
                }
            } catch (IOException e) {
                onEnd.accept(server.epitaph());
            }
        });
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.fromRunnable(server::close);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return mapper.convertValue(data, type);
    }

    private String read(Consumer<JSONRPCMessage> receiver) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (InputStream output = server.process().getInputStream()) {
            for (int next = output.read(); next >= 0; next = output.read()) {
                if (next == '\n') {
                    parse(line.toString(UTF_8).strip()).ifPresent(receiver);
                    line.reset();
                } else if (line.size() == MAX_LINE_BYTES) {
                    return "wrote a line longer than the limit of " + (MAX_LINE_BYTES >> 20) + " MiB";
                } else {
                    line.write(next);
                }
            }
        } catch (IOException closed) {
            // The same as the end of its output.
        }
        return server.epitaph();
    }

    private Optional<JSONRPCMessage> parse(String line) {
        try {
            return line.isEmpty() ? Optional.empty() : Optional.of(McpSchema.deserializeJsonRpcMessage(mapper, line));
        } catch (IOException | RuntimeException notAMessage) {
            onJunk.accept(line);
            return Optional.empty();
        }
    }
}
