package dev.plmcheck.oracle;

import dev.plmcheck.guest.Outcome;
import dev.plmcheck.host.Trace;

/** Everything that there was to see of a run that ended. */
record Observation(Outcome.Ended program, Trace host) {}
