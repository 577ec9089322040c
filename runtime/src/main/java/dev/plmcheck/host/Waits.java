package dev.plmcheck.host;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** An interrupt of any wait cancels the work that was waiting. */
public final class Waits {
    private Waits() {}

    public static void sleep(long nanos) {
        try {
            TimeUnit.NANOSECONDS.sleep(nanos);
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    /** What to throw for an {@link InterruptedException}. The thread stays interrupted. */
    public static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("interrupted");
    }
}
