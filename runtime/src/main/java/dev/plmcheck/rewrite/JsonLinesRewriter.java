package dev.plmcheck.rewrite;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;

/** Keeps one command running, and has it rewrite each program: a line of JSON in, a line of JSON out. */
public final class JsonLinesRewriter implements Rewriter {
    private final Conversation command;
    private final SourceReader reader;
    private final boolean mapsLines;
    private final Optional<Helpers> helpers;

    /**
     * The first request is an ordinary one, so a command needs no second kind of message. Its answer settles whether
     * there are line maps and helpers. Throws {@link BadInput} if there is no such answer.
     */
    public JsonLinesRewriter(GraalPy python, String line) {
        command = new Conversation(line, request("result = 1\n", Map.of()));
        JsonNode first = command.introduction();
        if (first.hasNonNull("helpers") && !first.get("helpers").isTextual()) {
            throw command.fault("\"helpers\" must be a string of Python source");
        }
        mapsLines = first.hasNonNull("lines");
        helpers = Optional.ofNullable(first.path("helpers").textValue())
                .map(source -> new Helpers(source, Optional.empty()));
        reader = new SourceReader(python);
    }

    private static ObjectNode request(String source, Map<String, Effect> tools) {
        return Json.object().put("source", source).set("tools", Effect.toJson(tools));
    }

    @Override
    public Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        String sent = TextFiles.declaringUtf8(source);
        JsonNode answer;
        try {
            answer = command.ask(request(sent, tools), patience);
        } catch (IOException e) {
            return new Rewrite.Failed("failed: " + e.getMessage());
        } catch (TimeoutException e) {
            return Rewrite.Failed.hung(patience);
        }
        String text = answer.path("source").textValue();
        if (answer.hasNonNull("error")) {
            return Rewrite.Failed.answered(answer.get("error"));
        } else if (text == null) {
            return new Rewrite.Failed("answered with neither \"source\" nor \"error\"");
        } else if (!mapsLines || text.equals(sent)) {
            return reader.read(sent, tree, text, Optional.empty());
        }
        JsonNode lines = answer.path("lines");
        if (!lines.isArray()
                || lines.size() < text.lines().count()
                || !lines.valueStream().allMatch(line -> line.isNull() || (line.isInt() && line.intValue() >= 0))) {
            return new Rewrite.Failed(
                    "answered without \"lines\" that has a number or null for each line of \"source\"");
        }
        List<Integer> map = lines.valueStream().map(JsonNode::intValue).toList();
        return reader.read(sent, tree, text, Optional.of(map));
    }

    @Override
    public Product product() {
        return mapsLines ? Product.MAPPED_SOURCE : Product.SOURCE;
    }

    @Override
    public Optional<Helpers> helpers() {
        return helpers;
    }

    @Override
    public void close() {
        command.close();
        reader.close();
    }
}
