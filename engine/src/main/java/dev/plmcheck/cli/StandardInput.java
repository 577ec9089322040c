package dev.plmcheck.cli;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Run;
import dev.plmcheck.pass.Passes;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.rewrite.StreamedRun;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Runs the program that comes on standard input. A pass that streams sees it as it arrives. */
final class StandardInput {
    /** What stands for the program until its source is there. */
    static final Case CASE = Case.of("standard input", "");

    private static final int CHUNK_BYTES = 8192;

    /** A shorter wait is the cost of a read, and must not make the virtual time vary. */
    private static final int SHORTEST_WAIT_MS = 20;

    private StandardInput() {}

    static Run run(InputStream in, Case settings, Optional<Contender> contender, Lab lab) {
        if (contender.flatMap(pass -> Passes.named(pass.spec())).orElse(null) instanceof Streaming pass) {
            return lab.call(guest -> stream(in, settings, pass, guest));
        }
        try {
            byte[] source = in.readNBytes(TextFiles.MAX_SOURCE_BYTES + 1);
            return lab.run(settings.withSource(TextFiles.decodePython(CASE.origin(), source)), contender);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static Run stream(InputStream in, Case settings, Streaming pass, Guest guest) {
        try (StreamedRun run = new StreamedRun(guest, pass, settings.toolbox(), settings.inputs())) {
            byte[] buffer = new byte[CHUNK_BYTES];
            while (true) {
                long began = System.nanoTime();
                int count = in.read(buffer);
                long waited = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
                run.elapse(waited < SHORTEST_WAIT_MS ? 0 : waited);
                if (count < 0) {
                    return run.finish();
                }
                run.append(Arrays.copyOf(buffer, count));
            }
        } catch (InvalidSyntax e) {
            throw BadInput.at(CASE.origin(), e.line(), "syntax error: " + e.getMessage());
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static BadInput unreadable(IOException e) {
        return BadInput.at(CASE.origin(), 0, "cannot read it: " + e.getMessage());
    }
}
