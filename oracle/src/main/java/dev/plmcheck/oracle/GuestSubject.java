package dev.plmcheck.oracle;

import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.guest.Runner;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A program and its rewrite on the embedded interpreter.
 *
 * @param helperNames the new names that the pass's helpers define
 * @param patience the CPU time that the plain run gets, and the rewrite on top of its multiple of the plain run's
 */
public record GuestSubject(
        Runner guest, Code.Pair code, Function<World, Host> hosts, Set<String> helperNames, Duration patience)
        implements Subject {
    /** A first import may take this long. */
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(1);

    @Override
    public Run plain(World world) {
        Run run = guest.run(
                code.plain(),
                world,
                hosts.apply(world),
                Limits.PLAIN.withCpu(Collections.max(List.of(patience, LEAST_PATIENCE))));
        if (run.outcome() instanceof Outcome.Ended ended && !Collections.disjoint(ended.unbound(), helperNames)) {
            return new Run(new Outcome.Unsupported("it reads a name that belongs to the pass's helpers"), run.trace());
        }
        return run;
    }

    @Override
    public Run rewritten(World world, Outcome.Ended plain) {
        return guest.run(code.rewritten(), world, hosts.apply(world), Limits.forRewrite(plain.cpu(), patience));
    }
}
