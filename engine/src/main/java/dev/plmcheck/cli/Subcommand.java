package dev.plmcheck.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: two streams, and a status at its end. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    abstract Status run();

    @Override
    public final Integer call() {
        return run().code();
    }

    /** How the user started plmcheck, as the launcher tells it. Commands for them to paste begin with it. */
    static String launcher() {
        return System.getProperty("plmcheck.command", "plmcheck");
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Tells of bad input that doesn't stop the command. */
    final void complain(String problem) {
        err().println("plmcheck: " + problem);
    }
}
