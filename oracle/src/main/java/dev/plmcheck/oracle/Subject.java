package dev.plmcheck.oracle;

import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.World;

/** One program and its rewrite, ready to run in any world. */
public interface Subject {
    Run plain(World world);

    /** Runs the rewrite, on a budget far larger than what the plain run used. */
    Run rewritten(World world, Outcome.Ended plain);
}
