package dev.plmcheck.rewrite;

import dev.plmcheck.guest.Helpers;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Calls a Java pass on the caller's own thread. */
public final class JavaRewriter implements Rewriter {
    private final Pass pass;
    private final Optional<Helpers> helpers;

    public JavaRewriter(Pass pass) {
        this.pass = pass;
        helpers = pass.helpers().map(source -> new Helpers(source, Optional.empty()));
    }

    @Override
    public Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        try {
            Script rewritten = pass.transform(tree, tools);
            return rewritten == null ? new Rewrite.Failed("returned null") : new Rewrite.Done(rewritten);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            StackTraceElement[] stack = e.getStackTrace();
            return new Rewrite.Failed("raised " + e + (stack.length == 0 ? "" : ", at " + stack[0]));
        }
    }

    @Override
    public Optional<Helpers> helpers() {
        return helpers;
    }

    @Override
    public Optional<Streaming> streaming() {
        return pass instanceof Streaming streaming ? Optional.of(streaming) : Optional.empty();
    }

    @Override
    public void close() {}
}
