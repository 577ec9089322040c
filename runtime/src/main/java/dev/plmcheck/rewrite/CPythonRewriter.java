package dev.plmcheck.rewrite;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Effect;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;

/** Runs a pass file's {@code transform} in a CPython process, which is started again whenever it crashes or hangs. */
public final class CPythonRewriter implements Rewriter {
    /** Python writes {@code 1e999} as {@code Infinity}, and a tree nests far deeper than data does. */
    private static final ObjectMapper WIRE = new ObjectMapper(JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(20_000)
                    .maxNumberLength(5000)
                    .build())
            .build());

    private record Worker(LineProcess process, JsonTree trees, boolean hasHelpers) {}

    private final String python;
    private final PassFile file;
    private Worker worker;

    /** Throws {@link BadInput} if {@code python} does not start, or the file does not load. */
    public CPythonRewriter(String python, PassFile file) {
        this.python = python;
        this.file = file;
        worker = start(python, file);
    }

    private static Worker start(String python, PassFile file) {
        ProcessBuilder command =
                new ProcessBuilder(python, "-B", "-c", GraalPy.resource(CPythonRewriter.class, "worker"));
        // Otherwise a pass that loops over a set rewrites one program differently each time.
        command.environment().put("PYTHONHASHSEED", "0");
        // The working directory is no place to import the worker's own modules from.
        command.environment().put("PYTHONSAFEPATH", "1");
        LineProcess process;
        try {
            process = new LineProcess(command);
        } catch (IOException e) {
            throw new BadInput("cannot start the Python \"" + python + "\": no such program, or it is not executable");
        }
        try {
            List<Object> greeting = new ArrayList<>(List.of(file.arguments()));
            greeting.add(0, GraalPy.resource(CPythonRewriter.class, "pass_file"));
            JsonNode loaded = WIRE.readTree(process.ask(WIRE.writeValueAsString(greeting), PassFile.PATIENCE_TO_LOAD));
            JsonNode fault = loaded.path("fault");
            if (fault.isNull()) {
                return new Worker(
                        process,
                        new JsonTree(loaded.path("fields")),
                        loaded.path("helpers").asBoolean());
            }
            process.close();
            throw BadInput.at(file.path(), fault.path(0).asInt(), fault.path(1).asText());
        } catch (IOException | TimeoutException e) {
            process.close();
            String cause = e instanceof IOException ? e.getMessage() : "it never finishes";
            throw BadInput.at(file.path(), 0, "cannot be loaded in " + python + ": " + cause);
        }
    }

    @Override
    public Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        try {
            String request = WIRE.writeValueAsString(List.of(source, PassFile.describe(tools)));
            JsonNode answer = WIRE.readTree(worker.process().ask(request, patience));
            return PassFile.answer(answer.path(0).asText(), answer.path(1), worker.trees());
        } catch (IOException | TimeoutException e) {
            close();
            worker = start(python, file);
            return e instanceof IOException
                    ? new Rewrite.Failed("crashed: " + e.getMessage())
                    : Rewrite.Failed.hung(patience);
        }
    }

    @Override
    public Optional<Helpers> helpers() {
        return file.helpers(worker.hasHelpers());
    }

    @Override
    public void close() {
        worker.process().close();
    }
}
