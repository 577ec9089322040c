package dev.plmcheck.oracle;

import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.World;

/** One program and its rewrite, ready to run in any world. */
public interface Subject {
    Run plain(World world);

    /** The length of the source if the pass sees it arrive, so that worlds differ in how it is cut; otherwise 0. */
    default int streamedBytes() {
        return 0;
    }

    /** Runs the rewrite, on a budget far larger than what the plain run used. */
    Run rewritten(World world, Outcome.Ended plain);
}
