package dev.plmcheck.oracle.claims;

import java.util.Optional;

/** Runs trials of one {@link Method}. */
public interface Judge {
    /** Runs the trial as few times as will tell. A refutation from here is only a suspicion. */
    Outcome glance(Trial trial, Bench.Start start);

    /** A glance from a fresh start that may do without a control. A reducer asks for many. */
    default Outcome hint(Trial trial) {
        return glance(trial, Bench.Start.FRESH);
    }

    /** Runs the trial from a fresh start until chance, clocks and other calls are ruled out. */
    Optional<Refutation> confirm(Trial trial);
}
