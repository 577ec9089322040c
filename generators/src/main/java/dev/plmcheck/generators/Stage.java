package dev.plmcheck.generators;

/** The stages of a campaign. What the pass did in each is learnt at its end. */
enum Stage {
    FIRST(8, 80, 0),
    SECOND(20, 6, 0.5),
    THIRD(44, 2, 0.5),
    FOURTH(88, 1, 0.5),
    FIFTH(160, 1, 0.5),
    /** Admits nothing new, so that flukes are found out. For a pass that refuses nothing and rewrites much, the last. */
    ENOUGH(200, 1, 0),
    SEVENTH(400, 1, 0.2),
    EIGHTH(800, 1, 0.12),
    LAST(1600, 1, 0.06),
    FROZEN(Long.MAX_VALUE, 1, 0.06);

    /** The index of the first program after it. */
    final long end;

    /** How much likelier than usual the essential scenes are: common faults should fall first. */
    final double essentials;

    /** The share of programs that try a trait which the pass seems to refuse. */
    final double probes;

    Stage(long end, double essentials, double probes) {
        this.end = end;
        this.essentials = essentials;
        this.probes = probes;
    }

    boolean isLate() {
        return end > ENOUGH.end;
    }

    @SuppressWarnings("EnumOrdinal") // The stages are declared in order.
    Stage next() {
        return values()[ordinal() + 1];
    }
}
