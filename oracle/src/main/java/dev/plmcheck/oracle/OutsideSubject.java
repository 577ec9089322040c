package dev.plmcheck.oracle;

import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.outside.OutsideRuntime;
import dev.plmcheck.outside.OutsideRuntime.Mode;
import dev.plmcheck.tool.Toolbox;
import java.time.Duration;

/** A program in both modes of somebody else's runtime. {@code patience} is as for {@link GuestSubject}. */
public record OutsideSubject(OutsideRuntime runtime, OutsideRuntime.Program program, Toolbox tools, Duration patience)
        implements Subject {
    @Override
    public Run plain(World world) {
        return runtime.run(program, Mode.SEQUENTIAL, world.inputs(), Host.open(tools, world), Limits.PLAIN);
    }

    @Override
    public Run rewritten(World world, Outcome.Ended plain) {
        Limits limits = Limits.forRewrite(plain.cpu(), patience);
        return runtime.run(program, Mode.REWRITTEN, world.inputs(), Host.open(tools, world), limits);
    }
}
