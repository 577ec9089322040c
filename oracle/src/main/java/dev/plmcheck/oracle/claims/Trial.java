package dev.plmcheck.oracle.claims;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One experiment. It holds all that is needed to run it again.
 *
 * @param setup calls that make some state first
 * @param calls the calls on trial
 * @param later calls that follow them
 * @param probes calls that look at the state
 * @param answers what the setup answered when it was drawn, so that the ids it hands out can be followed
 * @param pauseMs how long to wait for something to happen late
 */
public record Trial(
        Method method,
        List<Request> setup,
        List<Request> calls,
        List<Request> later,
        List<Request> probes,
        Map<Request, JsonNode> answers,
        Cancel cancel,
        long pauseMs) {

    /** When the calls on trial are cancelled. */
    public enum Cancel {
        NEVER,
        AT_ONCE,
        MIDWAY,
        /** Each is made once to its end, and once more to be cancelled midway. */
        SECOND_TIME
    }

    public static Trial of(Method method, List<Request> setup, Map<Request, JsonNode> answers, List<Request> calls) {
        return new Trial(method, setup, calls, List.of(), List.of(), answers, Cancel.NEVER, 0);
    }

    public Trial withSetup(List<Request> setup) {
        return new Trial(method, setup, calls, later, probes, answers, cancel, pauseMs);
    }

    public Trial withCalls(List<Request> calls) {
        return new Trial(method, setup, calls, later, probes, answers, cancel, pauseMs);
    }

    public Trial withLater(List<Request> later) {
        return new Trial(method, setup, calls, later, probes, answers, cancel, pauseMs);
    }

    public Trial withProbes(List<Request> probes) {
        return new Trial(method, setup, calls, later, probes, answers, cancel, pauseMs);
    }

    public Trial withCancel(Cancel cancel) {
        return new Trial(method, setup, calls, later, probes, answers, cancel, pauseMs);
    }

    public Trial withPause(long pauseMs) {
        return new Trial(method, setup, calls, later, probes, answers, cancel, pauseMs);
    }

    /** The lists that a reducer may shorten. */
    public List<List<Request>> parts() {
        return List.of(setup, later, calls);
    }

    public Trial withParts(List<List<Request>> parts) {
        return withSetup(parts.get(0)).withLater(parts.get(1)).withCalls(parts.get(2));
    }

    /** The trial for people to read: a call a line, with a comment where it needs one. */
    public List<String> script() {
        List<String> lines = new ArrayList<>(lines(setup, ""));
        String cancelled = cancel == Cancel.NEVER
                ? ""
                : cancel == Cancel.SECOND_TIME ? "made, then made again and cancelled" : "cancelled";
        switch (method) {
            case CHANGE, TRACE -> lines.addAll(lines(calls, cancelled.isEmpty() ? "on trial" : cancelled));
            case TWICE -> {
                lines.addAll(lines(calls.stream().distinct().toList(), "once"));
                lines.addAll(lines(calls, "again"));
            }
            case OVERLAP -> lines.addAll(lines(calls, "at the same time"));
            case REPEAT, STOP -> lines.addAll(lines(calls, cancelled));
        }
        lines.addAll(lines(later, ""));
        if (pauseMs > 0) {
            lines.add("# " + pauseMs + " ms pass");
        }
        lines.addAll(method == Method.REPEAT ? lines(calls, "again") : lines(probes, "probe"));
        return lines;
    }

    private static List<String> lines(List<Request> requests, String comment) {
        List<String> lines = new ArrayList<>();
        for (int start = 0, end = 1; start < requests.size(); end++) {
            if (end == requests.size() || !requests.get(end).equals(requests.get(start))) {
                String note = end - start == 1
                        ? comment
                        : (end - start) + " times" + (comment.isEmpty() ? "" : ", " + comment);
                lines.add(requests.get(start) + (note.isEmpty() ? "" : "  # " + note));
                start = end;
            }
        }
        return lines;
    }
}
