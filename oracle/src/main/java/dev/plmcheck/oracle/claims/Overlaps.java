package dev.plmcheck.oracle.claims;

import dev.plmcheck.host.Waits;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the calls at once, and looks for an order in which they give the same answers and leave the same state. */
record Overlaps(Bench bench) implements Judge {
    private static final String LOSES = "overlapping calls leave a state that no order of them does";

    private static final String ANSWERS = "overlapping calls get answers that no order of them does";
    private static final String CALL = "call ";
    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final int MAX_ATTEMPTS = 200;

    /** Calls that have just been made, in a run that is still there to look at. */
    private record Made(Run run, Trial trial, View before, List<Request> calls, List<Response> responses) {}

    /** @param told whether the calls left any sign of what they did */
    private record Ending(View view, boolean accepted, boolean failed, boolean told) {}

    /** A used start says that the calls only read, so both ways can share it. */
    @Override
    public Outcome glance(Trial trial, Bench.Start start) {
        if (start == Bench.Start.USED) {
            Run run = bench.start(start).setUp(trial);
            Ending together = look(make(run, trial, List.of()));
            if (together.view
                    .against(look(make(run, trial, trial.calls())).view)
                    .isEmpty()) {
                return together.accepted ? Outcome.Passed.HELD : Outcome.Passed.REJECTED;
            }
        }
        Orders orders = new Orders(trial);
        Ending together = look(orders.overlap());
        for (List<Request> order : orders.all) {
            orders.run(order);
            if (orders.explains(together)) {
                return orders.passed(together);
            }
        }
        orders.run(orders.all.get(orders.all.size() - 1));
        return orders.explains(together) ? orders.passed(together) : orders.refutation(together);
    }

    /** Sequential runs come before, between and after, so that whatever varies without any overlap is seen to. */
    @Override
    public Optional<Refutation> confirm(Trial trial) {
        Orders orders = new Orders(trial);
        orders.all.forEach(orders::run);
        // At leisure once, since overlapping calls are over sooner, and a write may land after it has answered.
        orders.run(orders.all.get(orders.all.size() - 1), Run.SETTLING_NANOS);
        List<Ending> odd = new ArrayList<>();
        long started = System.nanoTime();
        for (int i = 0; i < MAX_ATTEMPTS; i++) {
            boolean patient = System.nanoTime() - started < PATIENCE_NANOS;
            boolean sure = odd.size() >= 2 && (i >= 10 || System.nanoTime() - started > PATIENCE_NANOS / 3);
            if (sure || (i >= 4 && !patient)) {
                break;
            }
            Made made = orders.overlap();
            if (!orders.explains(look(made))) {
                // What a write has yet to do is not lost. Two such looks are all that a refutation needs.
                Waits.sleep(odd.size() < 2 ? Run.SETTLING_NANOS : 0);
                odd.add(look(made));
            }
            orders.run(orders.all.get(i % orders.all.size()));
            odd.removeIf(orders::explains);
        }
        return odd.size() < 2
                ? Optional.empty()
                : odd.stream().map(orders::refutation).min(Comparator.comparing(Refutation::mildness));
    }

    /** With no order, the calls overlap. */
    private Made make(Run run, Trial trial, List<Request> order) {
        View before = run.lookBefore(trial.probes(), true);
        return order.isEmpty()
                ? new Made(run, trial, before, trial.calls(), run.together(trial.calls()))
                : new Made(
                        run, trial, before, order, order.stream().map(run::call).toList());
    }

    private Ending look(Made made) {
        List<Response> responses = made.responses;
        View view = made.run.lookAfter(made.trial.probes(), true);
        boolean told = !made.before.against(view).isEmpty()
                || responses.stream().distinct().count() > 1;
        if (!bench.restores()) {
            view.leaves().putAll(Tally.between(made.before, view, bench.names()));
        }
        // Equal requests are told apart only by their answers.
        for (Request request : new LinkedHashSet<>(made.trial.calls())) {
            List<Response> own = IntStream.range(0, responses.size())
                    .filter(i -> made.calls.get(i).equals(request))
                    .mapToObj(responses::get)
                    .sorted(Comparator.comparing(response -> gist(request, response)))
                    .toList();
            for (int i = 0; i < own.size(); i++) {
                view.add(request.tool(), CALL + request + (own.size() > 1 ? " #" + (i + 1) : ""), own.get(i));
            }
        }
        return new Ending(
                view,
                responses.stream().anyMatch(Response.Value.class::isInstance),
                responses.stream().anyMatch(Response.Failed.class::isInstance),
                told);
    }

    /** What is compared of an answer, and nothing that random ids or the order of its keys could decide. */
    private String gist(Request request, Response response) {
        return bench.view(true).add(request.tool(), "", response).leaves().entrySet().stream()
                .map(Object::toString)
                .sorted()
                .collect(Collectors.joining("\n"));
    }

    private static List<List<Request>> permutations(List<Request> calls) {
        if (calls.isEmpty()) {
            return List.of(List.of());
        }
        return calls.stream()
                .distinct()
                .flatMap(first -> {
                    List<Request> rest = new ArrayList<>(calls);
                    rest.remove(first);
                    return permutations(rest).stream()
                            .map(tail -> Stream.concat(Stream.of(first), tail.stream())
                                    .toList());
                })
                .toList();
    }

    /** The sequential runs of one trial so far, and what they show to be noise. */
    private final class Orders {
        private final Trial trial;
        private final List<List<Request>> all;
        private final Map<List<Request>, Ending> firsts = new HashMap<>();
        private final List<Ending> endings = new ArrayList<>();
        private final Set<Spot> noise = new HashSet<>();
        private final Set<String> shapeless = new HashSet<>();

        Orders(Trial trial) {
            this.trial = trial;
            this.all = permutations(trial.calls());
        }

        Made overlap() {
            return make(bench.start(Bench.Start.FRESH).setUp(trial), trial, List.of());
        }

        void run(List<Request> order) {
            run(order, 0);
        }

        void run(List<Request> order, long restNanos) {
            Run run = bench.start(Bench.Start.FRESH).setUp(trial, restNanos);
            Made made = make(run, trial, order);
            Waits.sleep(restNanos);
            Ending ending = look(made);
            endings.add(ending);
            View first = firsts.computeIfAbsent(order, unseen -> ending).view;
            for (Spot spot : first.against(ending.view)) {
                noise.add(spot.kind());
                if (!isTally(spot)
                        && first.leaves().containsKey(spot)
                                != ending.view.leaves().containsKey(spot)) {
                    shapeless.add(spot.tool());
                }
            }
        }

        boolean explains(Ending together) {
            return endings.stream()
                    .anyMatch(ending -> differences(ending, together).isEmpty());
        }

        Outcome passed(Ending together) {
            boolean compared = together.view.leaves().keySet().stream()
                    .anyMatch(spot -> !spot.tool().isEmpty() && counts(spot));
            return !together.accepted
                    ? Outcome.Passed.REJECTED
                    : together.told && compared ? Outcome.Passed.HELD : Outcome.Passed.BLIND;
        }

        Refutation refutation(Ending together) {
            boolean loses = endings.stream()
                    .allMatch(ending -> differences(ending, together).stream().anyMatch(spot -> !isAnswer(spot)));
            Ending nearest = Collections.min(
                    endings,
                    Comparator.comparing(ending -> differences(ending, together).size()));
            List<Spot> spots = differences(nearest, together).stream()
                    .filter(spot -> isAnswer(spot) != loses)
                    // What is missing says most, and a tool's own words say it better than a file's.
                    .sorted(Comparator.comparing((Spot spot) -> spot.tool().isEmpty()))
                    .toList();
            String summary = (loses ? LOSES : ANSWERS) + (together.failed ? "" : ", and none reports an error");
            int mildness = (loses ? 0 : 2) + (together.failed ? 1 : 0);
            if (!loses || spots.isEmpty()) {
                List<Spot> shown = spots.isEmpty() ? differences(nearest, together) : spots;
                return new Refutation(trial, summary, nearest.view.explain(shown, together.view), mildness);
            }
            // Other orders may differ from this ending at other probes, so each order keeps one that tells it apart.
            Set<String> witnesses = new HashSet<>(Set.of(spots.get(0).source()));
            for (Ending ending : endings) {
                List<String> sources =
                        differences(ending, together).stream().map(Spot::source).toList();
                if (Collections.disjoint(sources, witnesses)) {
                    witnesses.add(sources.get(0));
                }
            }
            return new Refutation(
                    trial.withProbes(trial.probes().stream()
                            .filter(probe -> witnesses.contains(probe.toString()))
                            .toList()),
                    summary,
                    nearest.view.explain(
                            spots.stream()
                                    .filter(spot -> witnesses.contains(spot.source()))
                                    .toList(),
                            together.view),
                    mildness);
        }

        private List<Spot> differences(Ending sequential, Ending together) {
            return sequential.view.against(together.view).stream()
                    .filter(this::counts)
                    .toList();
        }

        private boolean counts(Spot spot) {
            return !noise.contains(spot.kind())
                    && (isAnswer(spot) || !bench.noise().contains(spot.kind()))
                    && (isTally(spot) || !shapeless.contains(spot.tool()));
        }
    }

    private static boolean isAnswer(Spot spot) {
        return spot.source().startsWith(CALL);
    }

    private static boolean isTally(Spot spot) {
        return spot.path().startsWith(Tally.MARK);
    }
}
