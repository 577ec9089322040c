package dev.plmcheck.rewrite;

import dev.plmcheck.host.Waits;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;

/** Waits for work that may hang, by the CPU time that it uses, so that a busy machine accuses nobody. */
final class Patience {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** Work that is only being crowded out still gets some CPU time within this many ticks. */
    private static final int IDLE_TICKS = 5;

    private Patience() {}

    /** Time in which the work uses no CPU at all counts too, or work that sleeps would be waited for forever. */
    static <T> T await(Future<T> work, LongSupplier cpuNanos, Duration patience)
            throws TimeoutException, ExecutionException {
        long last = -1;
        long spent = 0;
        int idle = 0;
        while (spent <= patience.toNanos()) {
            try {
                return work.get(TICK_NANOS, TimeUnit.NANOSECONDS);
            } catch (TimeoutException stillWorking) {
                long now = cpuNanos.getAsLong();
                idle = now == last ? idle + 1 : 0;
                spent += idle >= IDLE_TICKS ? TICK_NANOS : last < 0 ? 0 : Math.max(0, now - last);
                last = now;
            } catch (InterruptedException e) {
                throw Waits.interrupted();
            }
        }
        throw new TimeoutException();
    }
}
