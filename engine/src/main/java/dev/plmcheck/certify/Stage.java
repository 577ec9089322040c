package dev.plmcheck.certify;

import dev.plmcheck.generators.calls.Calls;
import dev.plmcheck.generators.calls.Seen;
import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What trials are made of: the tools that can still be called, the scenes, and calls and probes drawn for them. */
final class Stage {
    private static final long BATCH_NANOS = 60_000_000;
    private static final int MAX_PROBES = 32;

    final Config config;
    final Bench bench;
    final Calls calls;
    final Random random;
    final List<Candidate> candidates;
    final List<Scene> scenes = new ArrayList<>();

    /** The tools through which a write has been seen. The empty name stands for the folder, command and fixture probes. */
    final Set<String> sighted = new TreeSet<>();

    /** The tools that report on every call there is, and so are no use as probes. */
    final Set<String> trafficWatchers = new HashSet<>();

    Stage(Config config, Bench bench, List<Candidate> candidates, long seed) {
        this.config = config;
        this.bench = bench;
        this.candidates = candidates;
        this.random = new Random(seed);
        this.calls = new Calls(
                candidates.stream()
                        .filter(Candidate::isListed)
                        .map(tool -> tool.signature(config))
                        .toList(),
                config.usesScratch(),
                random);
        scenes.add(Scene.start(config));
    }

    List<Candidate> tools(Predicate<Candidate> test) {
        return candidates.stream()
                .filter(tool -> tool.isListed() && tool.breakdown().isEmpty())
                .filter(test)
                .toList();
    }

    boolean answers(Candidate tool) {
        return bench.usage(tool.name()).accepted() > 0;
    }

    /** The scenes in turn, from the barest. A call to a tool that has broken down is left out. */
    Scene scene(int trial) {
        Scene scene = scenes.get(trial % scenes.size());
        Set<String> live = tools(tool -> true).stream().map(Candidate::name).collect(Collectors.toSet());
        return scene.keeping(call -> live.contains(call.tool()));
    }

    /** As many calls as fit in a moment, between two and {@code most}. */
    int batch(Candidate tool, int most) {
        return (int) Math.max(
                2, Math.min(most, BATCH_NANOS / (bench.usage(tool.name()).nanos() + 1)));
    }

    /** Only a tool that itself says it is a reader is given odd values. */
    List<Request> draw(Candidate tool, Seen seen, Calls.Aim aim, int count) {
        return calls.draw(tool.name(), tool.promised().contains(Claim.READ_ONLY), seen, aim, count);
    }

    /** Calls for a scene; the first is one that is known to be accepted, if any is. */
    List<Request> draw(Candidate tool, Scene scene, int count) {
        int aimed = (count + random.nextInt(2)) / 2;
        List<Request> drawn = new ArrayList<>(draw(tool, scene.seen(), Calls.Aim.MIXED, count - aimed));
        Seen target = scene.shown().hasText() ? scene.shown() : scene.seen();
        drawn.addAll(draw(tool, target, Calls.Aim.NEAR, aimed));
        List<Request> known = accepted(tool, scene);
        if (!known.isEmpty() && !drawn.isEmpty() && (count > 1 || random.nextInt(3) == 0)) {
            drawn.set(0, pick(known));
        }
        return drawn;
    }

    List<Request> drawForEach(List<Candidate> tools, Scene scene, int most) {
        return tools.stream()
                .flatMap(tool -> draw(tool, scene, batch(tool, most)).stream())
                .toList();
    }

    /** A few writes that aim at what these calls name. */
    List<Request> writesNear(List<Request> near, Scene scene, int count) {
        List<Candidate> writers = tools(tool -> tool.isWriter() && answers(tool));
        List<Request> writes = new ArrayList<>();
        for (int i = 0; i < count && !writers.isEmpty() && !near.isEmpty(); i++) {
            Seen seen = random.nextInt(4) == 0 ? scene.seen() : Seen.in(List.of(pick(near)));
            writes.addAll(draw(pick(writers), seen, random.nextBoolean() ? Calls.Aim.ALIKE : Calls.Aim.MIXED, 1));
        }
        return writes;
    }

    /**
     * Probes that look where these calls point. The choice goes round with the trial's number, since a probe that lies
     * may hide what the others would show: first the proven ones, then all, then any one tool that might be a reader.
     */
    List<Request> probes(List<Request> near, Scene scene, int trial) {
        Set<String> onTrial = near.stream().map(Request::tool).collect(Collectors.toSet());
        List<Candidate> possible = shuffled(tools(tool -> !tool.isWriter()
                && answers(tool)
                && !onTrial.contains(tool.name())
                && !trafficWatchers.contains(tool.name())));
        Predicate<Candidate> showsAll =
                tool -> tool.listing().schema().path("properties").isEmpty();
        Predicate<Candidate> proven = showsAll.or(tool -> sighted.contains(tool.name()));
        List<Candidate> readers = possible.stream()
                .filter(Candidate::isReader)
                .sorted(Comparator.comparing(
                        tool -> (sighted.contains(tool.name()) ? 0 : 2) + (showsAll.test(tool) ? 0 : 1)))
                .toList();
        List<Candidate> chosen = trial % 3 == 0 && readers.stream().anyMatch(proven)
                ? readers.stream().filter(proven).toList()
                : readers;
        if (!possible.isEmpty() && (trial % 3 == 2 || chosen.isEmpty())) {
            chosen = List.of(possible.get(0));
        }
        Set<Request> probes = new LinkedHashSet<>();
        for (JsonField named : config.probes().tools()) {
            for (Candidate tool :
                    tools(each -> each.name().equals(named.get("tool").text()) && !onTrial.contains(each.name()))) {
                probes.addAll(named.find("arguments")
                        .map(arguments -> List.of(new Request(tool.name(), Json.array(), arguments.object())))
                        .orElseGet(() -> looks(tool, near, scene)));
            }
        }
        long nanos = 0;
        for (Candidate tool : chosen) {
            if (probes.size() < MAX_PROBES && nanos < BATCH_NANOS) {
                List<Request> looks = looks(tool, near, scene);
                probes.addAll(looks);
                nanos += looks.size() * bench.usage(tool.name()).nanos();
            }
        }
        return List.copyOf(probes);
    }

    List<Request> accepted(Candidate tool, Scene scene) {
        return scene.accepted().stream()
                .filter(call -> call.tool().equals(tool.name()))
                .toList();
    }

    <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    List<Request> looks(Candidate probe, List<Request> near, Scene scene) {
        int most = batch(probe, 12);
        Set<Request> looks = new LinkedHashSet<>();
        for (Request call : near.stream().distinct().limit(most).toList()) {
            looks.addAll(
                    calls.draw(probe.name(), false, Seen.in(List.of(call)), Calls.Aim.ALIKE, near.size() > 3 ? 1 : 3));
        }
        return Stream.concat(
                        looks.stream().limit(most),
                        shuffled(accepted(probe, scene)).stream().limit(most / 2))
                .distinct()
                .toList();
    }
}
