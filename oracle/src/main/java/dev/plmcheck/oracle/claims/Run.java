package dev.plmcheck.oracle.claims;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.host.Waits;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Tool;
import java.util.List;

/** One pass through a trial. */
public final class Run {
    /** What a write is given to take effect after it has answered. */
    static final long SETTLING_NANOS = 200_000_000;
    /** What a cancelled call is given, beyond its usual time, to do any harm. */
    private static final long AFTERMATH_NANOS = 10_000_000;

    private final Bench bench;
    private final Aliases aliases;

    Run(Bench bench, Aliases aliases) {
        this.bench = bench;
        this.aliases = aliases;
    }

    public Response call(Request request) {
        bench.log(request);
        return aliases.inward(bench.caller().call(tool(request), aliases.outward(request)));
    }

    /** Whether anything but the tools shows the state. */
    public boolean hasState() {
        return !bench.fixture().state().isNull();
    }

    /** Makes the calls in turn, following the ids that they hand out; true if any is accepted. */
    boolean call(List<Request> requests, Trial trial) {
        boolean accepted = false;
        for (Request request : requests) {
            if (call(request) instanceof Response.Value value) {
                accepted = true;
                JsonNode then = trial.answers().get(request);
                if (then != null) {
                    aliases.learn("", then, value.json());
                }
            }
        }
        return accepted;
    }

    public Run setUp(Trial trial) {
        call(trial.setup(), trial);
        return this;
    }

    /** Then rests, if there was any setup, so that its writes can take effect. */
    Run setUp(Trial trial, long restNanos) {
        setUp(trial);
        Waits.sleep(trial.setup().isEmpty() ? 0 : restNanos);
        return this;
    }

    /** For calls that a control run leaves out: they must not change which ids the later ones are sent. */
    Run aside() {
        return new Run(bench, aliases.copy());
    }

    /** Makes or cancels the calls on trial; false if all are rejected. */
    boolean act(Trial trial) {
        if (trial.cancel() == Trial.Cancel.NEVER) {
            return call(trial.calls(), trial);
        }
        if (trial.cancel() == Trial.Cancel.SECOND_TIME) {
            call(trial.calls(), trial);
        }
        trial.calls().forEach(request -> cancel(request, trial.cancel()));
        Waits.sleep(AFTERMATH_NANOS
                + trial.calls().stream().mapToLong(this::usualNanos).max().orElse(0));
        return trial.calls().stream()
                .anyMatch(request -> bench.usage(request.tool()).accepted() > 0);
    }

    /** False if the call runs on. */
    boolean cancel(Request request, Trial.Cancel when) {
        long after = when == Trial.Cancel.AT_ONCE ? 0 : usualNanos(request) / 2;
        return bench.caller().cancel(tool(request), aliases.outward(request), after);
    }

    List<Response> together(List<Request> requests) {
        requests.forEach(bench::log);
        return bench.caller().together(requests.stream().map(aliases::outward).toList(), this::tool).stream()
                .map(aliases::inward)
                .toList();
    }

    View ask(List<Request> probes, boolean blurred) {
        View view = bench.view(blurred);
        probes.forEach(probe -> view.add(probe.tool(), probe.toString(), call(probe)));
        return view;
    }

    /** The state comes last, so that nothing that a probe does falls between it and the next call. */
    View lookBefore(List<Request> probes, boolean blurred) {
        return state(ask(probes, blurred));
    }

    View lookAfter(List<Request> probes, boolean blurred) {
        View view = state(bench.view(blurred));
        view.leaves().putAll(ask(probes, blurred).leaves());
        return view;
    }

    private View state(View view) {
        return view.add(
                "", "state", aliases.inward(new Response.Value(bench.fixture().state())));
    }

    private long usualNanos(Request request) {
        return bench.usage(request.tool()).nanos();
    }

    private Tool tool(Request request) {
        return bench.fixture().tools().stream()
                .filter(tool -> tool.name().equals(request.tool()))
                .findFirst()
                .orElseThrow(
                        () -> new Breakdown(request.tool(), "the tool " + request.tool() + " is gone after a reset"));
    }
}
