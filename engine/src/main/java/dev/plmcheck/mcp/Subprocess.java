package dev.plmcheck.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plmcheck.host.Daemons;
import dev.plmcheck.isolation.Reaper;
import dev.plmcheck.oracle.claims.Breakdown;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** A process that is stopped, with all that it started, when it is closed or the JVM ends. */
public final class Subprocess implements AutoCloseable {
    private static final int TAIL_CHARS = 600;
    private static final long GRACE_MS = 500;

    private final Process process;
    private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();
    private final Thread hook = new Thread(this::stop);
    private final Thread listener;
    private volatile String errors = "";

    public Subprocess(Endpoint.Command command) {
        ProcessBuilder builder = new ProcessBuilder(command.words())
                .directory(command.directory().toFile());
        builder.environment().putAll(command.environment());
        try {
            process = Reaper.start(builder);
        } catch (IOException e) {
            String cause =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new Breakdown("cannot start " + command.words().get(0) + " in " + command.directory() + ": "
                    + cause.replaceFirst("^error=\\d+, ", "") + "; check the command, and that it is installed");
        }
        Runtime.getRuntime().addShutdownHook(hook);
        listener = Daemons.start("stderr", this::listen);
    }

    public Process process() {
        return process;
    }

    /** Notes the children that it has now, which could not be found once it has died. */
    void noteChildren() {
        process.descendants().forEach(family::add);
    }

    /** How it ended, and the last of its standard error. */
    public String epitaph() {
        try {
            listener.join(GRACE_MS);
            boolean exited = process.waitFor(GRACE_MS, TimeUnit.MILLISECONDS);
            return (exited ? "exited with status " + process.exitValue() : "closed its output") + lastWords();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "was stopped";
        }
    }

    String lastWords() {
        // A line that was cut short is dropped: half a secret would not be recognised as one.
        List<String> lines = errors.lines()
                .skip(errors.length() < TAIL_CHARS * 8 ? 0 : 1)
                .filter(line -> !line.isBlank() && !line.matches("\\s+at .*") && line.length() < TAIL_CHARS)
                .toList();
        return lines.isEmpty()
                ? ""
                : "; its last words were:\n    "
                        + String.join("\n    ", lines.subList(Math.max(0, lines.size() - 8), lines.size()));
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook runs, and finds nothing left to stop.
        }
    }

    private void listen() {
        try (var reader = process.errorReader(UTF_8)) {
            char[] buffer = new char[4096];
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                String all = errors + new String(buffer, 0, count);
                errors = all.substring(Math.max(0, all.length() - TAIL_CHARS * 8));
            }
        } catch (IOException closed) {
            // What was read until now is all there is.
        }
    }

    private void stop() {
        noteChildren();
        family.forEach(ProcessHandle::destroy);
        process.toHandle().destroy();
        try {
            process.waitFor(GRACE_MS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        family.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
