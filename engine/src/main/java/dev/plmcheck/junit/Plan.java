package dev.plmcheck.junit;

import java.util.Set;

/** What a suite does. Each kind of annotated class has one, registered in {@link ClassResolver}. */
interface Plan {
    /** The tests' names, in order. Discovery runs several times, so this must be cheap and stable, and must not throw. */
    Set<String> tests();

    /** Gets ready to run so many of the tests. If it throws, the suite fails and none of them runs. */
    void begin(Bench bench, int selected);

    /** Runs one test, which fails by throwing. */
    void run(String test);

    /** Follows {@link #begin}, even if that threw. */
    void end();
}
