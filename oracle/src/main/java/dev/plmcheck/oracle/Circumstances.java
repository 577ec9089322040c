package dev.plmcheck.oracle;

import dev.plmcheck.guest.Raised;
import dev.plmcheck.host.Call;
import dev.plmcheck.host.Event;
import dev.plmcheck.host.Failure;
import dev.plmcheck.host.Trace;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Divergence.Circumstance;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a world into words, each at its line of the program where it has one. */
final class Circumstances {
    private Circumstances() {}

    static List<Circumstance> of(World world, Observation plain, Trace rewritten) {
        List<Circumstance> all = new ArrayList<>();
        for (Failure failure : world.failures()) {
            request(failure, plain.host()).or(() -> request(failure, rewritten)).ifPresent(request -> {
                boolean applied = failure instanceof Failure.Write write && write.applied();
                all.add(new Circumstance(
                        line(request, plain),
                        request + (applied ? " applies, then fails" : " fails") + " in this world"));
            });
        }
        for (int race : world.swaps()) {
            if (race < rewritten.races().size()) {
                Trace.Race swapped = rewritten.races().get(race);
                all.add(new Circumstance(0, swapped.later() + " comes before " + swapped.earlier() + " takes effect"));
            }
        }
        if (!world.cuts().isEmpty()) {
            all.add(new Circumstance(
                    0,
                    "the source arrives in chunks, the first of " + world.cuts().get(0) + " bytes"));
        }
        return all;
    }

    private static Optional<Request> request(Failure failure, Trace trace) {
        if (failure instanceof Failure.Write write) {
            return trace.log().stream()
                    .filter(Event.Wrote.class::isInstance)
                    .skip(write.index())
                    .map(event -> ((Event.Wrote) event).request())
                    .findFirst();
        }
        return Optional.of(
                failure instanceof Failure.Read read ? read.request() : ((Failure.Snapshot) failure).request());
    }

    /** In a plain run, calls fail in the order in which their errors arrive, unless the program raises some itself. */
    private static int line(Request request, Observation plain) {
        List<Response> failures = plain.host().calls().stream()
                .map(Call::response)
                .filter(Response.Failed.class::isInstance)
                .toList();
        List<Raised> arrivals =
                plain.program().toolErrors().stream().filter(Raised::first).toList();
        int index = failures.indexOf(new Response.Failed(Failure.message(request)));
        return index >= 0 && failures.size() == arrivals.size()
                ? arrivals.get(index).line()
                : 0;
    }
}
