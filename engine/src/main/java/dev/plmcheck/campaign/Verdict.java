package dev.plmcheck.campaign;

import java.util.Locale;

/** What a check concluded about a pass. */
public enum Verdict {
    EQUIVALENT,
    DIVERGENT,
    /** Neither passed, nor blamed on the pass. */
    INCONCLUSIVE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
