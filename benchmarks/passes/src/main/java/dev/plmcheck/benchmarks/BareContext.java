package dev.plmcheck.benchmarks;

import org.graalvm.polyglot.Context;

/** The least that running Python on the JVM can do, for {@code plmcheck run} to be timed against. */
public final class BareContext {
    private BareContext() {}

    public static void main(String[] args) {
        try (Context context = Context.create("python")) {
            context.eval("python", "result = 1");
        }
    }
}
