package dev.plmcheck.certify;

import dev.plmcheck.generators.calls.Calls;
import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Method;
import dev.plmcheck.oracle.claims.Run;
import dev.plmcheck.oracle.claims.Sight;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gets to know the tools: which calls they accept, what moves by itself, and what a reset undoes. */
final class Survey {
    private static final int ATTEMPTS = 6;
    private static final int MAX_WRITES = 10;
    private static final int NOISE_ASKS = 10;
    private static final Duration SLOW_RESTART = Duration.ofMillis(30);
    private static final Pattern RANDOM_ID = Pattern.compile("(?=[\\w-]*\\d)[\\w-]{8,}");

    private final Stage stage;
    private final Source source;
    private Bench.Reset quickest = Bench.Reset.RESTART;
    private boolean restores;
    private boolean measured;

    Survey(Stage stage, Source source) {
        this.stage = stage;
        this.source = source;
    }

    /** Reads the starting state with one tool, and adds what it shows to the bare scene. */
    void meet(Candidate reader) {
        stage.scenes.set(0, read(stage.bench.start(Bench.Start.USED), reader, stage.scenes.get(0)));
    }

    /** Makes one more scene, by calling tools that may write until they accept, and then reading what they left. */
    void addScene() {
        Run run = stage.bench.start(Bench.Start.FRESH);
        Scene scene = stage.scene(0);
        List<Candidate> writers = new ArrayList<>(stage.shuffled(stage.tools(tool -> !tool.isReader())));
        // Twice over, since one write often needs another to come first.
        writers.addAll(stage.shuffled(writers));
        for (Candidate writer :
                writers.stream().limit(MAX_WRITES + 2L * stage.scenes.size()).toList()) {
            for (Request request : stage.draw(writer, scene.seen(), Calls.Aim.MIXED, ATTEMPTS)) {
                if (!scene.setup().contains(request) && run.call(request) instanceof Response.Value value) {
                    scene = scene.after(request, value.json(), true);
                    break;
                }
            }
        }
        for (Candidate reader : stage.tools(Candidate::isReader)) {
            scene = read(run, reader, scene);
        }
        if (!scene.setup().isEmpty()) {
            stage.scenes.add(scene);
        }
    }

    void learnNoise(Candidate tool) {
        Scene scene = stage.scene(Math.min(1, stage.scenes.size() - 1));
        Run run = stage.bench.start(Bench.Start.USED).setUp(scene.trial(Method.REPEAT, List.of()));
        for (Request probe :
                stage.accepted(tool, scene).stream().distinct().limit(3).toList()) {
            stage.bench.learnNoise(run, probe, stage.batch(tool, NOISE_ASKS));
        }
    }

    void spotTrafficWatcher(Candidate tool) {
        Scene scene = stage.scene(0);
        List<Request> others = stage.tools(other -> other.isReader() && other != tool).stream()
                .flatMap(other -> stage.draw(other, scene, 2).stream().limit(1))
                .toList();
        boolean named = stage.config.probes().tools().stream()
                .anyMatch(probe -> probe.get("tool").text().equals(tool.name()));
        List<Request> own = stage.accepted(tool, scene);
        if (!named && !own.isEmpty() && Sight.watchesTraffic(stage.bench, own.get(0), others)) {
            stage.trafficWatchers.add(tool.name());
        }
    }

    /** Finds the quickest reset that undoes the writes which the probes can see. */
    void measureReset() {
        if (measured && restores) {
            return;
        }
        boolean canTidy = stage.config.server().isPresent()
                && (stage.config.usesScratch() || !stage.config.reset().isEmpty())
                && stage.bench.restartTime().compareTo(SLOW_RESTART) > 0;
        for (Bench.Reset reset :
                canTidy ? List.of(Bench.Reset.TIDY, Bench.Reset.RESTART) : List.of(Bench.Reset.RESTART)) {
            stage.bench.resetBy(reset, false);
            Optional<Sight> sight = IntStream.range(1, stage.scenes.size())
                    .mapToObj(this::sight)
                    .filter(seen -> !seen.probes().isEmpty())
                    .findFirst();
            measured = sight.isPresent();
            restores = sight.map(Sight::undone).orElse(source.resets());
            sight.ifPresent(seen -> stage.sighted.addAll(seen.probes()));
            quickest = !restores ? Bench.Reset.NONE : measured ? reset : Bench.Reset.RESTART;
            if (restores || !measured) {
                break;
            }
        }
        stage.bench.resetBy(quickest, restores);
    }

    /** The quickest reset that undoes writes; none if there is no such. */
    Bench.Reset reset() {
        return restores ? quickest : Bench.Reset.NONE;
    }

    private Sight sight(int index) {
        Scene scene = stage.scene(index);
        List<Request> probes =
                stage.tools(tool -> tool.isReader() && !stage.trafficWatchers.contains(tool.name())).stream()
                        .flatMap(tool -> stage.looks(tool, scene.setup(), scene).stream())
                        .toList();
        return Sight.of(
                stage.bench,
                scene.beforeSetup().trial(Method.CHANGE, scene.setup()).withProbes(probes));
    }

    /** A read that is the first to tell of a random id joins the setup, so that the id can be followed. */
    private Scene read(Run run, Candidate reader, Scene start) {
        Scene scene = start;
        List<Request> requests = new ArrayList<>(stage.calls.samples(reader.name()));
        requests.addAll(stage.draw(reader, scene.seen(), Calls.Aim.ALIKE, ATTEMPTS));
        requests.addAll(stage.draw(reader, scene.seen(), Calls.Aim.MIXED, ATTEMPTS));
        int accepted = 0;
        for (Request request : requests.stream().distinct().toList()) {
            if (accepted < stage.batch(reader, 4) && run.call(request) instanceof Response.Value value) {
                String known = scene.answers().toString();
                boolean tellsIds = !scene.setup().isEmpty()
                        && RANDOM_ID
                                .matcher(value.json().toString())
                                .results()
                                .anyMatch(id -> !known.contains(id.group()));
                scene = scene.after(
                                request,
                                value.json(),
                                tellsIds && accepted == 0 && request.kwargs().isEmpty())
                        .showing(value.json());
                accepted++;
            }
        }
        return scene;
    }
}
