package dev.plmcheck.oracle;

import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.tool.Toolbox;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A program whose rewrite runs on a host that has seen the source arrive, cut as the world says. */
public record StreamedSubject(GuestSubject whole, String source, Streaming pass, Parser parser, Toolbox tools)
        implements Subject {
    /** The virtual time between one chunk and the next. */
    private static final int GAP_MS = 30;

    @Override
    public int streamedBytes() {
        return source.getBytes(StandardCharsets.UTF_8).length;
    }

    @Override
    public Run plain(World world) {
        return whole.plain(world);
    }

    @Override
    public Run rewritten(World world, Outcome.Ended plain) {
        return new GuestSubject(whole.guest(), whole.code(), this::afterArrival, whole.helperNames(), whole.patience())
                .rewritten(world, plain);
    }

    private Host afterArrival(World world) {
        Host host = whole.hosts().apply(world);
        Streaming.Reader reader = pass.reader(parser, tools.effects(), world.inputs(), host::anticipate);
        byte[] bytes = source.getBytes(StandardCharsets.UTF_8);
        int from = 0;
        for (int cut : world.cuts()) {
            if (cut > from && cut < bytes.length) {
                reader.accept(Arrays.copyOfRange(bytes, from, cut));
                host.awaitSource(GAP_MS);
                from = cut;
            }
        }
        reader.accept(Arrays.copyOfRange(bytes, from, bytes.length));
        return host;
    }
}
