package dev.plmcheck.host;

import dev.plmcheck.tool.Request;

/** An injected failure. None is keyed by a count of physical calls, which a correct pass is free to change. */
public sealed interface Failure {
    /** What the program is told when a failure is injected into this request. */
    static String message(Request request) {
        return request + " failed";
    }

    /** Every call with this request fails. */
    record Snapshot(Request request) implements Failure {}

    /** This request fails while exactly {@code writes} writes have taken effect. */
    record Read(Request request, int writes) implements Failure {}

    /** The write at this place in the log of writes, counted from 0, fails: after it has applied, or before. */
    record Write(int index, boolean applied) implements Failure {}
}
