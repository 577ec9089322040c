package dev.plmcheck.certify;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.generators.calls.Calls;
import dev.plmcheck.host.Daemons;
import dev.plmcheck.mcp.Endpoint;
import dev.plmcheck.mcp.Subprocess;
import dev.plmcheck.oracle.claims.Breakdown;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.ToolError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What lies around the tools: the scratch folder, the probes and the reset command, and the secrets. Outside this
 * class the scratch folder is only ever {@code ${scratch}}, so a saved call works on any machine.
 */
final class Surroundings implements AutoCloseable {
    private static final int MAX_OUTPUT_BYTES = 16 << 20;

    private final Config config;
    private final Scratch scratch;
    private final Secrets secrets = new Secrets(System.getenv());
    private final Map<String, Supplier<JsonNode>> probes = new LinkedHashMap<>();

    Surroundings(Config config) {
        this.config = config;
        this.scratch = new Scratch(config.files());
        if (config.usesScratch()) {
            probes.put(Calls.SCRATCH, new FolderProbe(scratch.path(), config.ignore(), true)::look);
        }
        for (String directory : config.probes().directories()) {
            Path folder = config.folder().resolve(expand(directory));
            probes.putIfAbsent(
                    directory, new FolderProbe(folder, config.ignore(), folder.startsWith(scratch.path()))::look);
        }
        for (List<String> command : config.probes().commands()) {
            probes.put(
                    "probe " + (probes.size() + 1) + ": " + command.get(0),
                    () -> TextNode.valueOf(run(command, false)));
        }
    }

    Endpoint endpoint(ServerEntry server) {
        return server.endpoint(scratch.path(), secrets);
    }

    void reset() {
        if (config.usesScratch()) {
            scratch.restore();
        }
        if (!config.reset().isEmpty()) {
            run(config.reset(), true);
        }
    }

    /** Makes the folder ready for a server that is only asked for its list. */
    void prepare() {
        scratch.restore();
    }

    /** What the folder and command probes see; null if there are none. */
    JsonNode state() {
        ObjectNode state = Json.object();
        probes.forEach((name, probe) -> state.set(name, probe.get()));
        return probes.isEmpty() ? NullNode.instance : withTexts(state, this::hide);
    }

    /** A tool that is given the real scratch folder, and from which neither that nor any secret comes back. */
    Tool shield(String name, Tool.Body body) {
        return Tool.of(name, Effect.WRITE, request -> {
            try {
                JsonNode value =
                        body.call(new Request(name, (ArrayNode) withTexts(request.args(), this::expand), (ObjectNode)
                                withTexts(request.kwargs(), this::expand)));
                return value == null ? NullNode.instance : withTexts(value, this::hide);
            } catch (Breakdown e) {
                throw new Breakdown(hide(e.toString()));
            } catch (RuntimeException | IOException e) {
                throw new ToolError(hide(e instanceof ToolError ? String.valueOf(e.getMessage()) : e.toString()));
            }
        });
    }

    String hide(String text) {
        return secrets.hide(text.replace(scratch.path().toString(), Calls.SCRATCH));
    }

    @Override
    public void close() {
        scratch.close();
    }

    private String expand(String text) {
        return text.replace(Calls.SCRATCH, scratch.path().toString());
    }

    /** A probe's status is part of what it sees: {@code cat} fails until its file exists. */
    private String run(List<String> words, boolean mustSucceed) {
        secrets.addCommand(words);
        String label = (mustSucceed ? "the reset command " : "the probe ") + words.get(0);
        var command =
                new Endpoint.Command(label, words.stream().map(this::expand).toList(), Map.of(), config.folder());
        long seconds = config.effort().startTimeout().toSeconds();
        try (Subprocess child = new Subprocess(command)) {
            child.process().getOutputStream().close();
            var output = new FutureTask<>(() -> child.process().getInputStream().readNBytes(MAX_OUTPUT_BYTES));
            Daemons.start("probe", output);
            String text = new String(output.get(seconds, TimeUnit.SECONDS), UTF_8);
            int status = child.process().onExit().get(seconds, TimeUnit.SECONDS).exitValue();
            if (status != 0 && mustSucceed) {
                throw new Breakdown(hide(label + " " + child.epitaph()));
            }
            return status == 0 ? text : text + "\nexit status " + status;
        } catch (IOException | ExecutionException | TimeoutException e) {
            throw new Breakdown(
                    label + " did not end within " + seconds + " s; if it is only slow, raise \"startSeconds\"");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Breakdown(label + " was interrupted");
        }
    }

    private static JsonNode withTexts(JsonNode json, UnaryOperator<String> change) {
        if (json.isObject()) {
            ObjectNode copy = Json.object();
            json.forEachEntry((key, value) -> copy.set(change.apply(key), withTexts(value, change)));
            return copy;
        } else if (json.isArray()) {
            return Json.array()
                    .addAll(json.valueStream()
                            .map(item -> withTexts(item, change))
                            .toList());
        }
        return json.isTextual() ? TextNode.valueOf(change.apply(json.textValue())) : json;
    }
}
