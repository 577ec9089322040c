package dev.plmcheck.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One command, run in this JVM. */
record Invocation(int status, String out, String err) {
    static Invocation plmcheck(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
        int status = Main.execute(new PrintWriter(out), new PrintWriter(err), words);
        return new Invocation(status, out.toString(), err.toString());
    }
}
