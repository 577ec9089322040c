package dev.plmcheck.guest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Toolbox;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Parses and runs programs, for one thread at a time. Tame code shares one warm context, with fresh globals; any other
 * gets a context to itself for each run.
 */
public final class Guest implements Parser, Runner, AutoCloseable {
    /** For a thread that handles programs: they can then recurse a few thousand calls deep, well past CPython's limit. */
    public static final long STACK_BYTES = 16 << 20;

    private final GraalPy python;
    private final boolean ownsPython;
    private @Nullable Sandbox warm;

    /** A guest with an interpreter of its own. */
    public Guest() {
        this(new GraalPy(), true);
    }

    /** A guest that shares an interpreter, and so starts far sooner. */
    public Guest(GraalPy python) {
        this(python, false);
    }

    private Guest(GraalPy python, boolean ownsPython) {
        this.python = python;
        this.ownsPython = ownsPython;
    }

    @Override
    public Script parse(String source) {
        return warm().parse(source);
    }

    /** Throws {@link dev.plmcheck.syntax.InvalidSyntax}, with the original line, if the code will not compile. */
    public void compile(Code code) {
        warm().compile(code);
    }

    /** The names that the code's helpers define, unless they are broken. */
    public Optional<HelperNames> helperNames(Code code) {
        return warm().helperNames(code);
    }

    /** Runs the code once, in one world. */
    public Run run(Code code, Toolbox tools, World world) {
        return run(code, world, Host.open(tools, world), Limits.PLAIN);
    }

    @Override
    public Run run(Code code, World world, Host host, Limits limits) {
        Outcome outcome;
        try {
            outcome = outcome(code, world.inputs(), host, limits);
        } catch (RuntimeException e) {
            host.finish();
            throw e;
        }
        return new Run(outcome, host.finish());
    }

    /** Runs the code once, and leaves the host for the caller to finish. */
    public Outcome outcome(Code code, JsonNode inputs, Host host, Limits limits) {
        try (Sandbox own = code.tame() ? null : new Sandbox(python)) {
            return (own == null ? warm() : own).run(code, inputs, host, limits);
        } finally {
            dropIfSpoiled(); // It may be holding most of the heap.
        }
    }

    private Sandbox warm() {
        dropIfSpoiled();
        if (warm == null) {
            warm = new Sandbox(python);
        }
        return warm;
    }

    private void dropIfSpoiled() {
        if (warm != null && warm.isSpoiled()) {
            warm.close();
            warm = null;
        }
    }

    @Override
    public void close() {
        if (warm != null) {
            warm.close();
        }
        if (ownsPython) {
            python.close();
        }
    }
}
