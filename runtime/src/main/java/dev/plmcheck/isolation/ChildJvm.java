package dev.plmcheck.isolation;

import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.guest.Runner;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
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
            outcome = serve(new Message.Job(code, world, limits, cold), host);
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
            Process started = command().start();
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
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MIB + "m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:+ExitOnOutOfMemoryError",
                // Standard output is the wire.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr"));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> flag.startsWith("-XX:SharedArchiveFile"))
                .forEach(command::add);
        command.add(Child.class.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("CLASSPATH", classPath());
        // An agent or a debugger meant for the parent would take the child's output, or its port.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    /** Test launchers put a project's classes on the class path, on the module path or in a loader of their own. */
    private static String classPath() {
        List<String> entries = new ArrayList<>(
                List.of(System.getProperty("java.class.path", ""), System.getProperty("jdk.module.path", "")));
        if (ChildJvm.class.getClassLoader() instanceof URLClassLoader loader) {
            Arrays.stream(loader.getURLs())
                    .forEach(url ->
                            entries.add(Path.of(URI.create(url.toString())).toString()));
        }
        return entries.stream().filter(entry -> !entry.isEmpty()).collect(Collectors.joining(File.pathSeparator));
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
