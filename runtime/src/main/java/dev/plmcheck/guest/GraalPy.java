package dev.plmcheck.guest;

import dev.plmcheck.text.TextFiles;
import java.io.InputStream;
import java.io.OutputStream;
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

    private final Watchdog watchdog = new Watchdog();
    private final Engine engine = Engine.newBuilder("python")
            .option("engine.WarnInterpreterOnly", "false")
            .logHandler(OutputStream.nullOutputStream())
            .build();

    /** A context that may reach nothing outside itself, until the caller allows it. */
    public Context.Builder context() {
        return Context.newBuilder("python")
                .engine(engine)
                .in(InputStream.nullInputStream())
                .out(OutputStream.nullOutputStream())
                .err(OutputStream.nullOutputStream())
                .allowExperimentalOptions(true)
                .option("python.NoSiteFlag", "true")
                .option("python.NoAsyncActions", "true")
                .option("python.WithCachedSources", "false")
                .option("python.WithJavaStacktrace", "0");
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

    /** Closes a context, whatever state it is in. */
    public static void discard(Context context) {
        try {
            context.close(true);
        } catch (PolyglotException alreadyEnded) {
            // A context that was cancelled, or that exited, says so again here.
        }
    }

    /** The text of the resource {@code <name>.py} beside a class. */
    public static String resource(Class<?> owner, String name) {
        return TextFiles.resource(owner, name + ".py");
    }

    @Override
    public void close() {
        watchdog.close();
        engine.close(true);
    }
}
