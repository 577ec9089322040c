package dev.plmcheck.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.host.World;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A program, with what it needs in order to run.
 *
 * @param file where the program lies, if the user brought it
 * @param world the world of a saved finding. Its inputs are the case's.
 * @param setup present while it is a user's file as it was read, which may need completing
 */
public record Case(
        String name,
        Optional<Path> file,
        String source,
        JsonNode inputs,
        CaseTools tools,
        Optional<Expectation> expectation,
        Optional<World> world,
        Optional<Setup> setup) {
    /** A program with the standard tools and empty inputs. */
    public static Case of(String name, String source) {
        return new Case(
                name,
                Optional.empty(),
                source,
                Json.object(),
                CaseTools.STANDARD,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public Toolbox toolbox() {
        return tools.toolbox();
    }

    /** What a message calls it: its file if it has one, or else its name. */
    public String origin() {
        return file.map(Path::toString).orElse(name);
    }

    public Case withName(String other) {
        return new Case(other, Optional.empty(), source, inputs, tools, expectation, world, Optional.empty());
    }

    /** Another program, to which this one's file and expectation don't apply. */
    public Case withSource(String other) {
        return new Case(name, Optional.empty(), other, inputs, tools, Optional.empty(), world, Optional.empty());
    }

    /** Other inputs, to which the expectation doesn't apply. */
    public Case withInputs(JsonNode other) {
        return new Case(
                name, file, source, other, tools, Optional.empty(), world.map(it -> it.withInputs(other)), setup);
    }

    public Case withTools(CaseTools other) {
        return new Case(name, file, source, inputs, other, expectation, world, setup);
    }

    public Case withExpectation(Expectation other) {
        return new Case(name, file, source, inputs, tools, Optional.of(other), world, setup);
    }

    /** The same case, with what it lacked. */
    public Case completed(String whole, JsonNode given, CaseTools defined) {
        return new Case(
                name,
                file,
                whole,
                given,
                defined,
                expectation,
                world.map(it -> it.withInputs(given)),
                Optional.empty());
    }

    /** This case in a given world, whose inputs it takes. */
    public Case withWorld(World other) {
        Optional<Expectation> kept = expectation.filter(it -> other.inputs().equals(inputs));
        return new Case(name, file, source, other.inputs(), tools, kept, Optional.of(other), setup);
    }
}
