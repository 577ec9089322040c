package dev.plmcheck.outside;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.rewrite.Conversation;
import dev.plmcheck.rewrite.Rewrite;
import dev.plmcheck.rewrite.Rewriter;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeoutException;

/** One process that speaks the runtime protocol, for one thread. */
public final class OutsideRuntime implements Rewriter {
    private static final int PROTOCOL = 1;

    private final Conversation process;
    private final Set<String> facets;
    private final Set<String> unsupported;
    private final Guest parser;

    public enum Mode {
        SEQUENTIAL,
        REWRITTEN
    }

    /** A program, and the module variables that are to be reported. */
    public record Program(String source, Map<String, Effect> tools, Set<String> variables) {}

    /** Throws {@link BadInput} if the command does not start, or does not speak the protocol. */
    public OutsideRuntime(GraalPy python, String command) {
        process = new Conversation(
                command,
                message("hello").put("protocol", PROTOCOL).put("describe", GraalPy.resource(Guest.class, "describe")));
        JsonNode hello = process.introduction();
        facets = words(hello.path("facets"));
        if (!hello.path("facets").isArray() || !Ending.FIELDS.keySet().containsAll(facets)) {
            throw process.fault("its answer to \"hello\" needs \"facets\", a list of any of "
                    + String.join(", ", new TreeSet<>(Ending.FIELDS.keySet())));
        }
        unsupported = words(hello.path("without"));
        parser = new Guest(python);
    }

    /** The facets that depend on what a runtime reports, and that this one does not report. */
    public Set<String> unreportedFacets() {
        Set<String> missing = new TreeSet<>(Ending.FIELDS.keySet());
        missing.removeAll(facets);
        return missing;
    }

    /** The language features that it wants in no generated program. */
    public Set<String> unsupportedFeatures() {
        return unsupported;
    }

    /** Asks what its pass makes of a program. The tree is only for showing and for steering the generator. */
    @Override
    public Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        JsonNode answer;
        try {
            answer = process.ask(message("rewrite").put("source", source).set("tools", Effect.toJson(tools)), patience);
        } catch (IOException e) {
            return new Rewrite.Failed("failed: " + e.getMessage());
        } catch (TimeoutException e) {
            return Rewrite.Failed.hung(patience);
        }
        if (answer.hasNonNull("error")) {
            return Rewrite.Failed.answered(answer.get("error"));
        } else if (answer.hasNonNull("unsupported")) {
            return new Rewrite.Withheld(answer.get("unsupported").asText());
        } else if (!answer.path("changed").isBoolean()) {
            return new Rewrite.Failed("answered with neither \"changed\" nor \"error\"");
        }
        return new Rewrite.Done(answer.get("changed").booleanValue() ? shown(answer.path("source"), tree) : tree);
    }

    private Script shown(JsonNode source, Script original) {
        try {
            return source.isTextual() ? parser.parse(source.textValue()) : new Script(original.body());
        } catch (InvalidSyntax ofItsOwnDialect) {
            return new Script(original.body());
        }
    }

    /** Runs a program once, and finishes the host, whatever happens. */
    public Run run(Program program, Mode mode, JsonNode inputs, Host host, Limits limits) {
        ObjectNode request =
                message("run").put("mode", mode.name().toLowerCase(Locale.ROOT)).put("source", program.source());
        request.setAll(Map.of(
                "tools", Effect.toJson(program.tools()),
                "inputs", inputs,
                "variables", Json.of(List.copyOf(program.variables()))));
        return new Session(process, host, limits, facets).run(request, mode);
    }

    private static ObjectNode message(String op) {
        return Json.object().put("op", op);
    }

    private static Set<String> words(JsonNode list) {
        return new TreeSet<>(list.valueStream().map(JsonNode::asText).toList());
    }

    @Override
    public Product product() {
        return Product.MAPPED_SOURCE;
    }

    @Override
    public Optional<Helpers> helpers() {
        return Optional.empty();
    }

    @Override
    public void close() {
        process.close();
        parser.close();
    }
}
