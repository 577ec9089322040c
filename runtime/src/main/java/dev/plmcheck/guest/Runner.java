package dev.plmcheck.guest;

import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;

/** Somewhere to run code. */
public interface Runner {
    /** Runs the code once, and finishes the host, whatever happens. */
    Run run(Code code, World world, Host host, Limits limits);
}
