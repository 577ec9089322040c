package dev.plmcheck.host;

import dev.plmcheck.tool.Response;

/** Carries calls out, on one clock or the other. */
interface Dispatcher {
    /** Calls beyond this many wait their turn. */
    int MAX_IN_FLIGHT = 128;

    long nowMs();

    /** Moves a virtual clock on. A real one moves by itself. */
    default void elapse(long ms) {}

    void start(Flight flight);

    /** Whether {@link #await} would return at once. */
    boolean hasEnded(Flight flight);

    /** Waits for the call, and sets its response and end. */
    Response await(Flight flight);

    /** Stops the call if it has not ended. It is only certain to have stopped once this dispatcher is closed. */
    void cancel(Flight flight);

    /** The program is about to print, which a pending write may come before or after. */
    void beforeOutput(Event.Printed output);

    /** Waits until no call is running. */
    void close();
}
