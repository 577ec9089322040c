package dev.plmcheck.rewrite;

import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;

/** Starts a command for each program, with source on its standard input, and takes source from its standard output. */
public final class CommandRewriter implements Rewriter {
    /** What a shell exits with when the command is not executable, or is not there. */
    private static final Set<Integer> NEVER_STARTED = Set.of(126, 127, 9009);
    /** A command that has not ended by now did start, and is left for a real program to find hanging. */
    private static final Duration PATIENCE_TO_START = Duration.ofSeconds(5);

    private final String command;
    private final SourceReader reader;
    /** Starting the command counts against no program's patience. */
    private final Duration startUp;

    /** Throws {@link BadInput} if the shell cannot start the command. */
    public CommandRewriter(GraalPy python, String command) {
        this.command = command;
        startUp = timeToStart(command);
        reader = new SourceReader(python);
    }

    private static Duration timeToStart(String command) {
        long began = System.nanoTime();
        try (LineProcess process = start(command, Map.of())) {
            try {
                process.filter("result = 1\n", PATIENCE_TO_START);
            } catch (IOException e) {
                if (process.status().filter(NEVER_STARTED::contains).isPresent()) {
                    throw e;
                }
            }
            return Duration.ofNanos(System.nanoTime() - began);
        } catch (TimeoutException e) {
            return Duration.ZERO;
        } catch (IOException e) {
            throw new BadInput("cannot start the command \"" + command + "\": " + e.getMessage());
        }
    }

    private static LineProcess start(String command, Map<String, Effect> tools) throws IOException {
        ProcessBuilder builder = Shell.command(command);
        builder.environment().put("PLMCHECK_TOOLS", Effect.toJson(tools).toString());
        return new LineProcess(builder);
    }

    @Override
    public Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience) {
        String sent = TextFiles.declaringUtf8(source);
        try (LineProcess process = start(command, tools)) {
            String text = process.filter(sent, patience.plus(startUp.multipliedBy(2)));
            return reader.read(sent, tree, text, Optional.empty());
        } catch (IOException e) {
            return new Rewrite.Failed("failed: " + e.getMessage());
        } catch (TimeoutException e) {
            return Rewrite.Failed.hung(patience);
        }
    }

    @Override
    public Product product() {
        return Product.SOURCE;
    }

    @Override
    public Optional<Helpers> helpers() {
        return Optional.empty();
    }

    @Override
    public void close() {
        reader.close();
    }
}
