package dev.plmcheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plmcheck.text.BadInput;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code plmcheck} command. */
@Command(
        name = "plmcheck",
        description = "Checks that a pass which starts tool calls early leaves every program's behaviour as it was.",
        subcommands = {
            CheckCommand.class,
            RunCommand.class,
            CertifyCommand.class,
            ExplainCommand.class,
            PassesCommand.class,
            PromoteCommand.class,
            MergeCommand.class,
            ZooCommand.class,
        },
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(execute(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    /** Runs a command, and returns its exit status. */
    static int execute(PrintWriter out, PrintWriter err, String... args) {
        CommandLine line = new CommandLine(new Main()).setOut(out).setErr(err).setExpandAtFiles(false);
        line.setParameterExceptionHandler((e, unused) -> misuse(e, err));
        line.setExecutionExceptionHandler((e, command, parsed) -> failure(e, err));
        try {
            return line.execute(args);
        } catch (Error e) {
            return failure(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int misuse(ParameterException e, PrintWriter err) {
        err.println("plmcheck: " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, err);
        err.println("See \"" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help\".");
        return Status.BAD_INPUT.code();
    }

    /** Left to itself, the JVM would exit with 1, which accuses the pass. */
    private static int failure(Throwable e, PrintWriter err) {
        if (e instanceof BadInput) {
            err.println("plmcheck: " + e.getMessage());
            return Status.BAD_INPUT.code();
        }
        err.println("plmcheck: internal error");
        e.printStackTrace(err);
        return Status.INTERNAL_ERROR.code();
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"plmcheck " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
