package dev.plmcheck.rewrite;

import dev.plmcheck.guest.Helpers;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;

/** Gives a user's Java pass one program at a time, so that it may keep state. Any number of threads may share it. */
public final class GuardedRewriter implements Rewriter {
    private final JavaRewriter pass;
    private final PassThread thread = new PassThread(new HashSet<>());

    public GuardedRewriter(Pass pass) {
        this.pass = new JavaRewriter(pass);
    }

    @Override
    public synchronized Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        return thread.call(
                source, PassThread.atLeastInFull(patience), () -> pass.rewrite(source, tree, tools, patience));
    }

    @Override
    public Optional<Helpers> helpers() {
        return pass.helpers();
    }

    @Override
    public Optional<Streaming> streaming() {
        return pass.streaming();
    }

    @Override
    public synchronized void close() {
        thread.close();
    }
}
