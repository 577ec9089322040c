package dev.plmcheck.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the host saw of one finished run.
 *
 * @param calls every physical call, in the order in which they started
 * @param state the tools' final state
 * @param misuses each use of a handle that was unknown or already claimed
 * @param couldFail a failure for each distinct call that succeeded, and each that was injected, in order of effect
 * @param races for each race, what happens in a world that swaps it
 * @param elapsedMs the run's length on its tools' clock
 * @param roundTrips how many times a tool was reached, with one call or with a batch
 */
public record Trace(
        List<Call> calls,
        List<Event> log,
        JsonNode state,
        List<String> misuses,
        List<Failure> couldFail,
        List<Race> races,
        long elapsedMs,
        int roundTrips) {
    /** Two conflicting things that could take effect in either order. {@code earlier} started first. */
    public record Race(Object earlier, Object later) {}

    /** This trace, with misuses that the host could not see. */
    public Trace withMisuses(List<String> more) {
        List<String> all = Stream.concat(misuses.stream(), more.stream()).toList();
        return new Trace(calls, log, state, all, couldFail, races, elapsedMs, roundTrips);
    }

    /** Everything that the program printed to one stream. */
    public String output(boolean stderr) {
        return log.stream()
                .map(event ->
                        event instanceof Event.Printed printed && printed.toStderr() == stderr ? printed.text() : "")
                .collect(Collectors.joining());
    }
}
