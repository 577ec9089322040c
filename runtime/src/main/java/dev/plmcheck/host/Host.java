package dev.plmcheck.host;

import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Toolbox;
import java.util.Optional;

/** What a running program can ask for. One host serves one run, from one thread. */
public interface Host {
    /** The real host for one run. */
    static Host open(Toolbox tools, World world) {
        return new FutureTable(tools, world);
    }

    /** An ordinary, blocking call. */
    Response call(Request request);

    /** Starts a call that is safe to discard, and returns its handle; 0 for a write, which does not start. */
    int prepare(Request request);

    /** Starts a read while the source is still arriving. The first {@link #prepare} of an equal request takes it over. */
    void anticipate(Request request);

    /** Waits this long on the virtual clock for more source. A run's length counts from the last such wait. */
    void awaitSource(long ms);

    /** The prepared call's response if it is still good for this request, and otherwise an ordinary call's. */
    Response resolve(int handle, Request request);

    /** Cancels a prepared call whose call site turned out to have no valid request. */
    void supersede(int handle);

    /** Starts any call, and returns its handle. */
    int submit(Request request);

    /** A handle with no call behind it, for an error that the guest holds until it is materialized. */
    int reserve();

    /** Claims a handle. Empty if it is reserved, unknown or already claimed. */
    Optional<Response> materialize(int handle);

    /** Waits for a handle's response, and leaves it unclaimed. */
    Optional<Response> peek(int handle);

    void print(Event.Printed output);

    /** Whether the program is to get the real time and real chance, where it otherwise gets the same in every run. */
    boolean isLive();

    /** How much has been written and printed so far, in words that can follow an error's description. */
    String history();

    /** Cancels and waits for whatever is still pending, and says what happened. */
    Trace finish();
}
