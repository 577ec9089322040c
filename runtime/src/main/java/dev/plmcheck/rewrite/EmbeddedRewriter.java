package dev.plmcheck.rewrite;

import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.ValueTree;
import dev.plmcheck.guest.Watchdog;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Effect;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;
import org.jspecify.annotations.Nullable;

/** Runs a pass file on GraalPy, in a context that no program shares and that may use files. */
public final class EmbeddedRewriter implements Rewriter {
    /** Without its compiler, GraalPy runs a pass about this many times slower than CPython does. */
    private static final int SLOWDOWN = 3;

    private final GraalPy python;
    private final PassFile file;
    private final Optional<Helpers> helpers;
    private final PassThread thread;
    private @Nullable Loaded loaded;
    private boolean spoiled;

    private record Loaded(Context context, Value pass) {}

    /** Makes a rewriter for each worker, and throws {@link BadInput} then if the file does not load. */
    public static Function<GraalPy, Rewriter> of(PassFile file) {
        Set<String> hungOn = ConcurrentHashMap.newKeySet();
        return python -> new EmbeddedRewriter(python, file, new PassThread(hungOn));
    }

    private EmbeddedRewriter(GraalPy python, PassFile file, PassThread thread) {
        this.thread = thread;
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

    /** The watchdog stops a pass that hangs, unless it is inside one built-in operation. Then its thread is given up. */
    @Override
    public Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        Loaded current = loaded == null ? load(python, file) : loaded;
        loaded = current;
        Rewrite rewrite = thread.call(
                source,
                PassThread.atLeastInFull(patience).multipliedBy(SLOWDOWN + 1),
                () -> transform(current, source, tools, patience.multipliedBy(SLOWDOWN)));
        if (spoiled || python.isRetired(current.context())) {
            unload();
        }
        return rewrite;
    }

    private Rewrite transform(Loaded current, String source, Map<String, Effect> tools, Duration budget) {
        Watchdog.Watch watch = python.watchdog().watch(current.context(), budget);
        try (watch) {
            Value answer = current.pass().invokeMember("rewrite", source, PassFile.describe(tools));
            return PassFile.answer(answer.getArrayElement(0).asString(), answer.getArrayElement(1), new ValueTree());
        } catch (PolyglotException e) {
            spoiled = true;
            if (watch.filledTheHeap()) {
                return new Rewrite.Failed(Outcome.OverBudget.HEAP.reason());
            }
            return watch.expired() ? Rewrite.Failed.hung(budget) : new Rewrite.Failed("crashed: " + e.getMessage());
        } finally {
            spoiled |= watch.expired();
        }
    }

    @Override
    public Optional<Helpers> helpers() {
        return helpers;
    }

    @Override
    public void close() {
        thread.close();
        unload();
    }

    private void unload() {
        if (loaded != null && !thread.hasHung()) { // Closing a context waits for its thread.
            python.discard(loaded.context());
            loaded = null;
            spoiled = false;
        }
    }
}
