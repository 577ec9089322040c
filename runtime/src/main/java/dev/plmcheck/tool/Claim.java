package dev.plmcheck.tool;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** One thing that a tool may promise, and that can be put to the test. */
public enum Claim {
    /** No probe sees a change, for any arguments. */
    READ_ONLY,
    /** Equal requests give equal responses and equal errors, over time and after other reads. */
    STABLE,
    /** Stable after writes too. */
    SNAPSHOT,
    /** Twice leaves the state that once does. */
    IDEMPOTENT,
    /** An abandoned or cancelled call changes nothing that later calls see, and stops. */
    DISCARDABLE,
    /** Concurrent calls end as some sequential order of them would. */
    OVERLAP_SAFE;

    /** What must hold for a pass to be right in trusting this effect. */
    public static Set<Claim> behind(Effect effect) {
        return switch (effect) {
            case SNAPSHOT -> EnumSet.of(READ_ONLY, STABLE, SNAPSHOT, DISCARDABLE, OVERLAP_SAFE);
            case READ -> EnumSet.of(READ_ONLY, STABLE, DISCARDABLE, OVERLAP_SAFE);
            case WRITE -> EnumSet.noneOf(Claim.class);
        };
    }

    /** The name that configs and certificates use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
