package dev.plmcheck.rewrite;

import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.guest.ValueTree;
import dev.plmcheck.guest.Watchdog;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Effect;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;

/** Runs a pass file on GraalPy, in a context that no program shares and that may use files. */
public final class EmbeddedRewriter implements Rewriter {
    /** Without its compiler, GraalPy runs a pass about this many times slower than CPython does. */
    private static final int SLOWDOWN = 3;

    private final GraalPy python;
    private final PassFile file;
    private final Optional<Helpers> helpers;
    private Loaded loaded;

    private record Loaded(Context context, Value pass) {}

    /** Throws {@link BadInput} if the file does not load. */
    public EmbeddedRewriter(GraalPy python, PassFile file) {
        this.python = python;
        this.file = file;
        loaded = load(python, file);
        helpers = file.helpers(loaded.pass().getMember("has_helpers").asBoolean());
    }

    private static Loaded load(GraalPy python, PassFile file) {
        Context context = python.open(builder ->
                builder.allowIO(IOAccess.newBuilder().allowHostFileAccess(true).build()));
        try (Watchdog.Watch watch = python.watchdog().watch(context, PassFile.PATIENCE_TO_LOAD)) {
            Value loaded = GraalPy.define(context, EmbeddedRewriter.class, "pass_file")
                    .invokeMember("PassFile", file.arguments());
            Value fault = loaded.getMember("fault");
            if (fault.isNull()) {
                return new Loaded(context, loaded);
            }
            String cause = fault.getArrayElement(1).asString();
            String advice = cause.startsWith("ModuleNotFoundError")
                    ? "; to use an installed library, run the pass in your own Python with --python"
                    : "";
            BadInput error = BadInput.at(file.path(), fault.getArrayElement(0).asInt(), cause + advice);
            python.discard(context);
            throw error;
        } catch (PolyglotException e) {
            python.discard(context);
            throw BadInput.at(
                    file.path(), 0, e.isCancelled() ? "never finishes loading" : "cannot be loaded: " + e.getMessage());
        }
    }

    @Override
    public Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        Context context = loaded.context();
        Duration budget = patience.multipliedBy(SLOWDOWN);
        Watchdog.Watch watch = python.watchdog().watch(context, budget);
        Rewrite rewrite;
        boolean crashed = false;
        try (watch) {
            Value answer = loaded.pass().invokeMember("rewrite", source, PassFile.describe(tools));
            rewrite = PassFile.answer(answer.getArrayElement(0).asString(), answer.getArrayElement(1), new ValueTree());
        } catch (PolyglotException e) {
            crashed = true;
            rewrite = watch.expired() ? Rewrite.Failed.hung(budget) : new Rewrite.Failed("crashed: " + e.getMessage());
        }
        if (crashed || watch.expired() || python.isRetired(context)) {
            close();
            loaded = load(python, file);
        }
        return rewrite;
    }

    @Override
    public Optional<Helpers> helpers() {
        return helpers;
    }

    @Override
    public void close() {
        python.discard(loaded.context());
    }
}
