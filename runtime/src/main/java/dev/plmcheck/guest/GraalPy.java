package dev.plmcheck.guest;

import dev.plmcheck.text.TextFiles;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;

/** The embedded interpreter. Its contexts share compiled code and a watchdog, and nothing that a program can see. */
public final class GraalPy implements AutoCloseable {
    static {
        // On JDK 17 Truffle warns that it cannot offer native access, which nothing here wants.
        System.getProperties().putIfAbsent("polyglotimpl.AttachLibraryFailureAction", "ignore");
    }

    private static final long BYTES_KEPT_PER_CHARACTER = 60;
    private static final long BYTES_PER_ENGINE = Math.min(Heap.size() / 4, 600 << 20);

    private final Watchdog watchdog = new Watchdog(this::replaceEngine);
    private final Map<Context, Engine> engines = new HashMap<>();
    private Engine engine = newEngine();

    private long compiledCharacters;

    private static Engine newEngine() {
        return Engine.newBuilder("python")
                .allowExperimentalOptions(true)
                .option("engine.WarnInterpreterOnly", "false")
                // Most code runs a dozen times and is thrown away, which is too soon for inline caches to pay.
                .option("python.UncachedInterpreterThreshold", "256")
                .logHandler(OutputStream.nullOutputStream())
                .build();
    }

    /**
     * A GraalPy engine keeps every function that it ever compiled, so it is replaced once they fill their share of the
     * heap. The old one is closed with its last context.
     */
    synchronized void compiled(int characters) {
        compiledCharacters += characters;
        if (compiledCharacters * BYTES_KEPT_PER_CHARACTER > BYTES_PER_ENGINE) {
            replaceEngine();
        }
    }

    /** An engine's caches also keep the values of a context that is closed. */
    private synchronized void replaceEngine() {
        compiledCharacters = 0;
        engine = newEngine();
    }

    /** A context that may reach nothing outside itself, but for what {@code allowances} adds. */
    public synchronized Context open(UnaryOperator<Context.Builder> allowances) {
        Context context = allowances
                .apply(Context.newBuilder("python")
                        .engine(engine)
                        .in(InputStream.nullInputStream())
                        .out(OutputStream.nullOutputStream())
                        .err(OutputStream.nullOutputStream())
                        .allowExperimentalOptions(true)
                        .option("python.NoSiteFlag", "true")
                        .option("python.NoAsyncActions", "true")
                        .option("python.WithCachedSources", "false")
                        .option("python.WithJavaStacktrace", "0"))
                .build();
        engines.put(context, engine);
        return context;
    }

    /** Whether the context's engine has been replaced, and is kept only for it and its like. */
    public synchronized boolean isRetired(Context context) {
        return !engine.equals(engines.get(context));
    }

    /** Closes a context, whatever state it is in. */
    public void discard(Context context) {
        try {
            context.close(true);
        } catch (PolyglotException alreadyEnded) {
            // A context that was cancelled, or that exited, says so again here.
        }
        synchronized (this) {
            Engine own = engines.remove(context);
            if (own != null && !own.equals(engine) && !engines.containsValue(own)) {
                own.close(true);
            }
        }
    }

    public Watchdog watchdog() {
        return watchdog;
    }

    /** Makes a module, named {@code plmcheck_<name>}, from the resource {@code <name>.py} beside a class. */
    public static Value define(Context context, Class<?> owner, String name) {
        Value main = context.getBindings("python");
        if (!main.hasMember("define")) {
            context.eval("python", resource(GraalPy.class, "boot"));
        }
        return main.getMember("define").execute("plmcheck_" + name, resource(owner, name));
    }

    /** The text of the resource {@code <name>.py} beside a class. */
    public static String resource(Class<?> owner, String name) {
        return TextFiles.resource(owner, name + ".py");
    }

    @Override
    public synchronized void close() {
        watchdog.close();
        engine.close(true);
    }
}
