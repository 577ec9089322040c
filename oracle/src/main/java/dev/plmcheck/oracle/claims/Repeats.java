package dev.plmcheck.oracle.claims;

import dev.plmcheck.host.Waits;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Asks, lets the later calls and the pause go by, and asks again. Equal requests must get equal answers. */
record Repeats(Bench bench) implements Judge {

    private static final long PATIENCE_NANOS = 500_000_000;
    private static final int MAX_ATTEMPTS = 40;

    @Override
    public Outcome glance(Trial trial, Bench.Start start) {
        return compare(bench.start(start).setUp(trial), trial);
    }

    /** Two different answers prove it, unless a write that came before was still taking effect. */
    @Override
    public Optional<Refutation> confirm(Trial trial) {
        long started = System.nanoTime();
        for (int i = 0; i < 2 || (i < MAX_ATTEMPTS && System.nanoTime() - started < PATIENCE_NANOS); i++) {
            Run run = bench.start(Bench.Start.FRESH).setUp(trial, Run.SETTLING_NANOS + trial.pauseMs() * 1_000_000);
            if (compare(run, trial) instanceof Refutation refutation) {
                return Optional.of(refutation);
            }
        }
        return Optional.empty();
    }

    private Outcome compare(Run run, Trial trial) {
        Map<Request, View> firsts = new HashMap<>();
        List<Request> asked = new ArrayList<>(trial.calls());
        // Backwards the second time, so that each request follows another than it did.
        IntStream.range(0, trial.calls().size())
                .forEach(i -> asked.add(trial.calls().get(trial.calls().size() - 1 - i)));
        boolean accepted = false;
        for (int i = 0; i < asked.size(); i++) {
            if (i == trial.calls().size()) {
                run.call(trial.later(), trial);
                Waits.sleep(trial.pauseMs() * 1_000_000);
            }
            Request request = asked.get(i);
            Response response = run.call(request);
            accepted |= response instanceof Response.Value;
            View view = bench.view(false).add(request.tool(), request.toString(), response);
            View first = firsts.computeIfAbsent(request, unseen -> view);
            Set<Spot> spots = first.against(view);
            if (!spots.isEmpty()) {
                Trial shown = i >= trial.calls().size()
                        ? trial
                        : trial.withCalls(asked.subList(0, i + 1))
                                .withLater(List.of())
                                .withPause(0);
                return new Refutation(shown, "equal requests get different answers", first.explain(spots, view));
            }
        }
        return accepted ? Outcome.Passed.HELD : Outcome.Passed.REJECTED;
    }
}
