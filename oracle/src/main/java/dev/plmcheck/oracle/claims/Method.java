package dev.plmcheck.oracle.claims;

/** The ways of putting a claim to the test. */
public enum Method {
    /** Look, call, and look again. */
    CHANGE,
    /** Look after the calls, and after the same run without them. This sees what looking first would use up. */
    TRACE,
    /** Ask, let other things happen, and ask again. */
    REPEAT,
    /** Call, look, call again, and look again. */
    TWICE,
    /** Cancel a call, and see that it ends. */
    STOP,
    /** Make the calls at once, and then in each order. */
    OVERLAP;

    public Judge on(Bench bench) {
        return switch (this) {
            case CHANGE, TWICE -> new Changes(bench);
            case TRACE -> new Traces(bench);
            case REPEAT -> new Repeats(bench);
            case STOP -> new Stops(bench);
            case OVERLAP -> new Overlaps(bench);
        };
    }
}
