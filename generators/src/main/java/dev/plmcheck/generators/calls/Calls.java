package dev.plmcheck.generators.calls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.JqwikException;
import net.jqwik.api.sessions.JqwikSession;

/** Draws requests. The same seed and the same questions give the same requests. */
public final class Calls {
    /** The folder that is made afresh for each trial, as calls and responses name it. */
    public static final String SCRATCH = Place.SCRATCH;

    private static final int SIZE = 100;
    private static final int ATTEMPTS = 12;
    private static final int DRAWS_TO_COVER = 1500;

    /** How much a request borrows from the values seen. */
    public enum Aim {
        /** New names, so that calls stay out of each other's way. */
        APART(0),
        MIXED(5),
        NEAR(8),
        /** The values seen wherever they fit, to look at what other calls touched. */
        ALIKE(10);

        private final int tenths;

        Aim(int tenths) {
            this.tenths = tenths;
        }
    }

    private final Map<String, Signature> tools = new HashMap<>();
    private final Map<String, Set<String>> lacking = new HashMap<>();
    private final Supplied supplied;
    private final Random random;

    /** @param scratch whether the tools were given the scratch folder */
    public Calls(List<Signature> signatures, boolean scratch, Random random) {
        signatures.forEach(signature -> tools.put(signature.tool(), signature));
        this.supplied = new Supplied(signatures, scratch);
        this.random = random;
    }

    /**
     * Up to {@code count} requests, some of which may be equal; none if the user has to supply a value first.
     *
     * @param reader whether the tool is taken to change nothing, and so may be given odd values
     */
    public List<Request> draw(String tool, boolean reader, Seen seen, Aim aim, int count) {
        Signature signature = signature(tool);
        Set<String> lacks = lacking.computeIfAbsent(tool, name -> new TreeSet<>());
        List<ObjectNode> samples = signature.samples();
        boolean samplesOnly = signature.samplesOnly()
                || (!samples.isEmpty()
                        && !signature.schema().has("type")
                        && !signature.schema().has("properties"));
        List<Request> drawn = new ArrayList<>();
        inSession(() -> {
            var generator = new Arguments(signature, supplied, reader, aim.tenths, lacks::add)
                    .keywords(seen)
                    .generator(SIZE);
            for (int i = 0; i < count + ATTEMPTS && drawn.size() < count; i++) {
                JsonNode keywords = samplesOnly
                        ? MissingNode.getInstance()
                        : generator.next(random).value();
                if (!samples.isEmpty() && (keywords.isMissingNode() || random.nextInt(5) == 0)) {
                    keywords = samples.get(random.nextInt(samples.size()));
                }
                if (keywords instanceof ObjectNode object) {
                    drawn.add(new Request(tool, Json.array(), object));
                }
            }
        });
        return drawn;
    }

    /** Requests of a reader that each give some parameter a value that none before has, the rarest values included. */
    public List<Request> covering(String tool, Seen seen) {
        Set<String> covered = new HashSet<>();
        return draw(tool, true, seen, Aim.APART, DRAWS_TO_COVER).stream()
                .filter(request -> covered.addAll(leaves("", request.kwargs()).toList()))
                .toList();
    }

    private static Stream<String> leaves(String path, JsonNode value) {
        if (value.isEmpty()) {
            return Stream.of(path + "=" + value);
        }
        return value.isArray()
                ? value.valueStream().flatMap(item -> leaves(path, item))
                : value.propertyStream().flatMap(field -> leaves(path + "/" + field.getKey(), field.getValue()));
    }

    public List<Request> samples(String tool) {
        return signature(tool).samples().stream()
                .map(sample -> new Request(tool, Json.array(), sample))
                .toList();
    }

    /** The parameters that have been left out of the tool's calls for want of a value from the user. */
    public Set<String> lacking(String tool) {
        return lacking.getOrDefault(tool, Set.of());
    }

    /** Each request that is one step simpler: without an optional argument, or without an item of a list. */
    public Stream<Request> simpler(Request request) {
        Signature signature = signature(request.tool());
        List<ObjectNode> simpler = new ArrayList<>();
        request.kwargs().forEachEntry((name, value) -> {
            if (signature.mayOmit(name)) {
                simpler.add(request.kwargs().deepCopy().without(name));
            }
            int fewest = signature
                    .schema()
                    .path("properties")
                    .path(name)
                    .path("minItems")
                    .asInt(1);
            for (int i = 0;
                    value.isArray() && !signature.samplesOnly() && value.size() > fewest && i < value.size();
                    i++) {
                ObjectNode shorter = request.kwargs().deepCopy();
                shorter.withArrayProperty(name).remove(i);
                simpler.add(shorter);
            }
        });
        return simpler.stream().map(keywords -> new Request(request.tool(), request.args(), keywords));
    }

    private Signature signature(String tool) {
        return Objects.requireNonNull(tools.get(tool), tool);
    }

    /** jqwik keeps one unguarded store for the whole JVM, and its sessions don't nest. */
    private static void inSession(Runnable drawing) {
        synchronized (Calls.class) {
            try {
                JqwikSession.start();
            } catch (JqwikException insideAPropertyOrASession) {
                drawing.run();
                return;
            }
            try {
                drawing.run();
            } finally {
                JqwikSession.finish();
            }
        }
    }
}
