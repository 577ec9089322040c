package dev.plmcheck.oracle.claims;

import dev.plmcheck.tool.Request;
import java.util.List;
import java.util.Optional;

/** Cancels each call, and gives it a second to end. */
record Stops(Bench bench) implements Judge {
    @Override
    public Outcome glance(Trial trial, Bench.Start start) {
        Run run = bench.start(start).setUp(trial);
        for (Request request : trial.calls()) {
            if (!run.cancel(request, trial.cancel())) {
                return new Refutation(
                        trial.withCalls(List.of(request)),
                        "a cancelled call doesn't stop",
                        List.of(new Refutation.Difference(request + " after 1 s", "ended", "still running")));
            }
        }
        return Outcome.Passed.HELD;
    }

    @Override
    public Optional<Refutation> confirm(Trial trial) {
        return glance(trial, Bench.Start.FRESH) instanceof Refutation again ? Optional.of(again) : Optional.empty();
    }
}
