package dev.plmcheck.host;

import java.util.concurrent.ThreadFactory;

/** Threads for work that may never end, and so must not keep the JVM from ending. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String job) {
        return work -> {
            Thread thread = new Thread(work, "plmcheck-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static Thread start(String job, Runnable work) {
        Thread thread = named(job).newThread(work);
        thread.start();
        return thread;
    }
}
