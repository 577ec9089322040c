package dev.plmcheck.adoption;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseTools;
import dev.plmcheck.corpus.Setup;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.synthetic.Sampler;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A user's program with all that it lacks filled in, but for a seed: the call of its entry point, its tools, the shapes
 * of their responses, and its inputs. What comes of it is an ordinary case, which a finding can be saved from.
 */
public final class Draft {
    private final Case program;
    private final String source;
    private final Set<String> called;
    private final ObjectNode tools;
    private final List<String> notes = new ArrayList<>();
    private JsonNode inputShape = Json.object();
    private boolean replacesStandardTools;

    /** Throws {@link dev.plmcheck.syntax.InvalidSyntax} if the program, or its entry, is not valid Python. */
    public Draft(Case program, Setup setup, Parser parser) {
        this.program = program;
        tools = (ObjectNode)
                program.tools().definition().orElseGet(Json::object).deepCopy();
        Map<String, Effect> known = program.toolbox().effects();
        boolean guesses = guesses(program, setup);
        Script original = parser.parse(program.source());
        String bare = guesses ? withoutToolImports(original) : program.source();
        Script written = bare.equals(program.source()) ? original : parser.parse(bare);
        Optional<String> entry = setup.entry().isPresent()
                ? EntryPoint.named(Setup.function(setup.entry().get()), written)
                        .map(named -> call(named, setup.entry().get()))
                : EntryPoint.evident(written, new ToolNames(written, known.keySet()))
                        .filter(unused -> guesses)
                        .map(this::guessed);
        source = entry.map(call -> bare.stripTrailing() + "\n\n\n" + call).orElse(bare);
        Script tree = entry.isPresent() ? parser.parse(source) : written;
        ToolNames names = new ToolNames(tree, known.keySet());
        called = names.all();
        boolean discovers = guesses
                && (setup.discover().isPresent() || tools.isEmpty())
                && !known.keySet().containsAll(called);
        if (discovers) {
            discover(known);
        }
        if (entry.isPresent() || tools.valueStream().anyMatch(CaseTools::isSynthetic)) {
            shape(new Flow(tree, names), entry.isPresent() || discovers);
        }
    }

    /** Whether it is plain, without a look at the source, that there is nothing to fill in. */
    public static boolean isNeedless(Case program, Setup setup) {
        Optional<JsonNode> tools = program.tools().definition();
        return tools.isEmpty()
                || (setup.entry().isEmpty()
                        && !guesses(program, setup)
                        && tools.get().valueStream().noneMatch(CaseTools::isSynthetic));
    }

    /** A case that says what it expects means just what it says, a NameError included. */
    private static boolean guesses(Case program, Setup setup) {
        return setup.discover().orElse(program.expectation().isEmpty());
    }

    private String withoutToolImports(Script tree) {
        Set<String> declared =
                tools.isEmpty() ? Set.of() : program.toolbox().effects().keySet();
        String bare = ToolImports.without(program.source(), tree, declared);
        if (!bare.equals(program.source())) {
            notes.add("imports of tools were left out");
        }
        return bare;
    }

    private String call(EntryPoint entry, String given) {
        return given.endsWith(")") ? entry.assigning(given) : entry.call(program.inputs()::has);
    }

    private String guessed(EntryPoint entry) {
        notes.add("where a program only defines functions, its entry point was guessed; --entry names one");
        return entry.call(program.inputs()::has);
    }

    private void discover(Map<String, Effect> known) {
        replacesStandardTools = tools.isEmpty() && !Collections.disjoint(known.keySet(), called);
        called.stream()
                .filter(name -> !tools.has(name))
                .forEach(name -> tools.putObject(name)
                        .put(
                                "effect",
                                known.getOrDefault(name, ToolNames.likelyEffect(name))
                                        .toString()));
        notes.add(
                "tools that nothing defines were simulated, with effects guessed from their names; plmcheck.json declares them");
    }

    private void shape(Flow flow, boolean makesInputs) {
        tools.properties().forEach(tool -> {
            if (CaseTools.isSynthetic(tool.getValue())
                    && CaseTools.schema(tool.getValue()).isEmpty()) {
                ((ObjectNode) tool.getValue()).set("returns", flow.responses(tool.getKey()));
            }
        });
        JsonNode wanted = flow.inputs();
        if (makesInputs
                && program.inputs().isObject()
                && wanted.path("properties")
                        .propertyStream()
                        .anyMatch(input -> !program.inputs().has(input.getKey()))) {
            inputShape = wanted;
            notes.add("inputs that a program reads, and that nothing gives, were made up");
        }
    }

    /** The case, with whatever is made up made from this seed. */
    public Case complete(long seed) {
        ObjectNode seeded = tools.deepCopy();
        seeded.valueStream()
                .filter(CaseTools::isSynthetic)
                .forEach(tool -> ((ObjectNode) tool).putIfAbsent("seed", Json.of(seed)));
        JsonNode inputs = inputShape.isEmpty()
                ? program.inputs()
                : ((ObjectNode) Sampler.response(inputShape, new Request("inputs", Json.array(), Json.object()), seed))
                        .setAll((ObjectNode) program.inputs());
        return program.completed(source, inputs, isSeeded() ? CaseTools.defined(seeded) : program.tools());
    }

    /** Whether the seed makes any difference. */
    public boolean isSeeded() {
        return !inputShape.isEmpty() || tools.valueStream().anyMatch(CaseTools::isSynthetic);
    }

    public int toolsCalled() {
        return called.size();
    }

    /** Whether a tool that the program calls was a standard one, and is now synthetic like the rest. */
    public boolean replacesStandardTools() {
        return replacesStandardTools;
    }

    /** What was filled in, for the report. */
    public List<String> notes() {
        return notes;
    }
}
