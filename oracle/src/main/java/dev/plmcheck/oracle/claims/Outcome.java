package dev.plmcheck.oracle.claims;

/** What came of one trial. */
public sealed interface Outcome permits Outcome.Passed, Refutation {
    enum Passed implements Outcome {
        HELD,
        /** Every call on trial was rejected. */
        REJECTED,
        /** Nothing showed what the calls did, so a fault would have gone unseen. */
        BLIND
    }
}
