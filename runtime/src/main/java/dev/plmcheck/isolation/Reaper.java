package dev.plmcheck.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Sees that no process outlives plmcheck. A JVM that is killed runs no hooks, and a stuck child never reads the end of its
 * input, so a small JVM of its own is told of each child, and kills them all when its input ends.
 */
public final class Reaper {
    private static @Nullable PrintWriter register;

    private Reaper() {}

    /** Starts a process that ends with this JVM at the latest, as do its descendants. */
    public static Process start(ProcessBuilder command) throws IOException {
        PrintWriter to = register();
        Process process = command.start();
        to.println(process.pid());
        return process;
    }

    private static synchronized PrintWriter register() throws IOException {
        if (register == null) {
            Process reaper = Jvm.running(Reaper.class, "-Xmx16m", "-Xint")
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            register = new PrintWriter(reaper.getOutputStream(), true, UTF_8);
        }
        return register;
    }

    public static void main(String[] args) {
        // A handle knows when its process started, so it never kills a later one that has the same number.
        Set<ProcessHandle> children = ConcurrentHashMap.newKeySet();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> children.forEach(Reaper::kill)));
        new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(pid -> {
            children.removeIf(child -> !child.isAlive());
            ProcessHandle.of(Long.parseLong(pid)).ifPresent(children::add);
        });
    }

    /** Kills a process, and all that it started. */
    public static void kill(ProcessHandle process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
