package dev.plmcheck.host;

import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Tool;
import java.util.ArrayList;
import java.util.List;

/** Reads of one tool that started with no wait between them, and so share a round trip. */
final class Batch {
    private final Tool tool;
    private final List<Flight> flights = new ArrayList<>();
    private volatile List<Response> responses = List.of();

    Batch(Tool tool) {
        this.tool = tool;
    }

    List<Flight> flights() {
        return flights;
    }

    boolean isFull() {
        return flights.size() >= tool.batchSize();
    }

    boolean isAnswered() {
        return !responses.isEmpty();
    }

    /** The first to ask makes the trip for all. */
    synchronized Response answer(Flight flight) {
        if (responses.isEmpty()) {
            List<Request> requests = flights.stream().map(each -> each.request).toList();
            responses = Response.ofAll(tool, requests);
        }
        return responses.get(flights.indexOf(flight));
    }
}
