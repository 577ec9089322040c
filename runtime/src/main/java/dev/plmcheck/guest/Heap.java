package dev.plmcheck.guest;

/** This JVM's heap. Once it is full, any thread may fail, so whoever fills it must be stopped well before. */
final class Heap {
    /** The share that may be live. */
    private static final double FULL = 0.6;

    /** The share in use, garbage and all, past which a collection is worth its time. */
    private static final double SUSPECT = 0.7;

    private Heap() {}

    static long size() {
        return Runtime.getRuntime().maxMemory();
    }

    /** The JVM would collect everything only when it is too late, so this may ask it to. */
    static boolean isNearlyFull() {
        if (used() < SUSPECT) {
            return false;
        }
        System.gc();
        return used() > FULL;
    }

    private static double used() {
        return (double) (Runtime.getRuntime().totalMemory()
                        - Runtime.getRuntime().freeMemory())
                / size();
    }
}
