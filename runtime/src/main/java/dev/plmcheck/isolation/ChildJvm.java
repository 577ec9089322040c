package dev.plmcheck.isolation;

import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.guest.Runner;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A guest in another process, started on first use and again after each death. For one thread at a time. */
public final class ChildJvm implements Runner, AutoCloseable {
    private static final int HEAP_MIB = 768;

    /** What a JVM exits with under ExitOnOutOfMemoryError. */
    private static final int OUT_OF_MEMORY = 3;

    private static final Map<String, Method> HOST_METHODS =
            Arrays.stream(Host.class.getMethods()).collect(Collectors.toMap(Method::getName, method -> method));

    private volatile @Nullable Process process;
    private @Nullable Wire wire;
    private boolean cold;

    /** Has the next run start from a context that has run nothing else. */
    public void forget() {
        cold = true;
    }

    @Override
    public Run run(Code code, World world, Host host, Limits limits) {
        Outcome outcome;
        try {
            outcome = serve(new Message.Job(code, world.inputs(), limits, cold), host);
            cold = false;
            if (!(outcome instanceof Outcome.Ended ended) || ended.exhausted()) {
                close(); // A full stack, or a failure inside the interpreter, may have damaged its JVM.
            }
        } catch (IOException e) {
            outcome = death(limits, e);
        } catch (ReflectiveOperationException e) {
            close();
            host.finish();
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
        return new Run(outcome, host.finish());
    }

    private Outcome serve(Message.Job job, Host host) throws IOException, ReflectiveOperationException {
        if (wire == null) {
            Process started = Reaper.start(command());
            process = started;
            wire = new Wire(started.getInputStream(), started.getOutputStream());
        }
        wire.send(job);
        Object message = wire.receive();
        for (; message instanceof Message.Ask ask; message = wire.receive()) {
            Method method = Objects.requireNonNull(HOST_METHODS.get(ask.method()));
            Object result = method.invoke(host, ask.arguments().toArray());
            if (method.getReturnType() != void.class) {
                wire.send(result);
            }
        }
        return (Outcome) message;
    }

    private Outcome death(Limits limits, IOException symptom) {
        Process ended = process;
        int status = ended == null
                ? -1
                : ended.onExit()
                        .thenApply(Process::exitValue)
                        .completeOnTimeout(-1, 10, TimeUnit.SECONDS)
                        .join();
        close();
        return switch (status) {
            case OUT_OF_MEMORY -> new Outcome.OverBudget("used over " + HEAP_MIB + " MiB of memory");
            case Child.STUCK -> new Outcome.OverBudget(limits.cpuExceeded());
            default -> new Outcome.Unsupported("the JVM that ran it ended with status " + status + ": " + symptom);
        };
    }

    private static ProcessBuilder command() {
        Stream<String> archive = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> flag.startsWith("-XX:SharedArchiveFile"));
        Stream<String> own =
                Stream.of("-Xmx" + HEAP_MIB + "m", "-XX:TieredStopAtLevel=1", "-XX:+ExitOnOutOfMemoryError");
        return Jvm.running(Child.class, Stream.concat(own, archive).toArray(String[]::new));
    }

    @Override
    public void close() {
        Process running = process;
        if (running != null) {
            running.destroyForcibly();
        }
        process = null;
        wire = null;
    }
}
