package dev.plmcheck.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plmcheck.host.Daemons;
import dev.plmcheck.isolation.Reaper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** A child process that answers each line of its input with one line of output, or all of it at once. */
public final class LineProcess implements AutoCloseable {
    private static final int MAX_OUTPUT_BYTES = 16 << 20;

    private final Process process;
    private final Writer input;
    private final BufferedReader output;
    private final Future<String> lastComplaint;
    private final ExecutorService pipes = Executors.newFixedThreadPool(3, Daemons.named("pipe"));

    public LineProcess(ProcessBuilder command) throws IOException {
        process = Reaper.start(command);
        input = process.outputWriter(UTF_8);
        output = process.inputReader(UTF_8);
        lastComplaint = pipes.submit(() -> process.errorReader(UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .reduce("", (old, line) -> line));
    }

    /** Throws {@link IOException}, saying how, if the process has ended. */
    public String ask(String line, Duration patience) throws IOException, TimeoutException {
        Future<String> answer = pipes.submit(() -> {
            input.append(line).append('\n').flush();
            String reply = output.readLine();
            if (reply == null) {
                throw new IOException("no more output");
            }
            return reply;
        });
        try {
            return Patience.await(answer, this::cpuNanos, patience);
        } catch (ExecutionException e) {
            throw new IOException(obituary(), e);
        }
    }

    /**
     * Gives the process all of its input, and returns all of its output. Throws {@link IOException}, saying how, unless
     * it exits with 0.
     */
    String filter(String text, Duration patience) throws IOException, TimeoutException {
        pipes.execute(() -> {
            try (input) {
                input.write(text);
            } catch (IOException unread) {
                // A command need not read its input. Its exit status says whether it failed.
            }
        });
        Future<byte[]> answer = pipes.submit(() -> {
            byte[] bytes = process.getInputStream().readNBytes(MAX_OUTPUT_BYTES + 1);
            if (bytes.length <= MAX_OUTPUT_BYTES && process.waitFor() != 0) {
                throw new IOException("it failed");
            }
            return bytes;
        });
        try {
            byte[] bytes = Patience.await(answer, this::cpuNanos, patience);
            if (bytes.length > MAX_OUTPUT_BYTES) {
                throw new IOException("it wrote over " + (MAX_OUTPUT_BYTES >> 20) + " MiB");
            }
            return new String(bytes, UTF_8);
        } catch (ExecutionException e) {
            throw new IOException(obituary(), e);
        }
    }

    /** The exit status, once there is one. */
    Optional<Integer> status() {
        return process.isAlive() ? Optional.empty() : Optional.of(process.exitValue());
    }

    private long cpuNanos() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .mapToLong(member ->
                        member.info().totalCpuDuration().orElse(Duration.ZERO).toNanos())
                .sum();
    }

    private String obituary() {
        try {
            int status = process.onExit().get(5, TimeUnit.SECONDS).exitValue();
            String complaint = lastComplaint.get(5, TimeUnit.SECONDS);
            return "its process ended with status " + status + (complaint.isEmpty() ? "" : ": " + complaint);
        } catch (ExecutionException | TimeoutException e) {
            return "its process stopped answering";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "its process was interrupted";
        }
    }

    @Override
    public void close() {
        Reaper.kill(process.toHandle());
        pipes.shutdownNow();
    }
}
