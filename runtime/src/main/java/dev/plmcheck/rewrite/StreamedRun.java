package dev.plmcheck.rewrite;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Toolbox;
import java.io.ByteArrayOutputStream;
import java.util.Optional;

/**
 * One run of a program whose source is still arriving. Its times count from the moment when the source is complete.
 * Closing it cancels, and waits for, whatever it started that no program has claimed.
 */
public final class StreamedRun implements AutoCloseable {
    private static final String ORIGIN = "the streamed source";

    private final Guest guest;
    private final Streaming pass;
    private final Toolbox tools;
    private final World world;
    private final Host host;
    private final Streaming.Reader reader;
    private final ByteArrayOutputStream source = new ByteArrayOutputStream();
    private boolean over;

    public StreamedRun(Guest guest, Streaming pass, Toolbox tools, JsonNode inputs) {
        this.guest = guest;
        this.pass = pass;
        this.tools = tools;
        world = World.of(inputs);
        host = Host.open(tools, world);
        reader = pass.reader(guest, tools.effects(), inputs, host::anticipate);
    }

    /** Takes the next bytes, cut anywhere. */
    public void append(byte[] chunk) {
        checkOpen();
        source.writeBytes(chunk);
        if (source.size() > TextFiles.MAX_SOURCE_BYTES) {
            finish(); // It refuses so much, and cancels what has started.
        }
        reader.accept(chunk);
        host.awaitSource(0);
    }

    /** Lets time pass on the virtual clock, as it does by itself on the real one. */
    public void elapse(long ms) {
        checkOpen();
        host.awaitSource(ms);
    }

    /** Runs the finished program. Throws {@link dev.plmcheck.syntax.InvalidSyntax} if it will not compile. */
    public Run finish() {
        checkOpen();
        try (StreamedRun closing = this) {
            Script tree = guest.parse(TextFiles.decodePython(ORIGIN, source.toByteArray()));
            Optional<Helpers> helpers = pass.helpers().map(text -> new Helpers(text, Optional.empty()));
            Code code = Code.toRun(pass.transform(tree, tools.effects()), helpers, tools.effects());
            guest.compile(code);
            host.awaitSource(0);
            closing.over = true; // The guest finishes the host.
            return guest.run(code, world, host, Limits.PLAIN);
        }
    }

    @Override
    public void close() {
        if (!over) {
            over = true;
            host.finish();
        }
    }

    private void checkOpen() {
        if (over) {
            throw new IllegalStateException("this run is over");
        }
    }
}
