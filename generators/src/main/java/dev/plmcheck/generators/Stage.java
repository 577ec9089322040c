package dev.plmcheck.generators;

/** The stages of a campaign. What the pass did in each is learnt at its end. */
enum Stage {
    FIRST(8, 80),
    SECOND(20, 6),
    THIRD(44, 2),
    FOURTH(88, 1),
    FIFTH(160, 1),
    FROZEN(Long.MAX_VALUE, 1);

    /** The index of the first program after it. */
    final long end;

    /** How much likelier than usual the essential scenes are: common faults should fall first. */
    final double essentials;

    Stage(long end, double essentials) {
        this.end = end;
        this.essentials = essentials;
    }

    @SuppressWarnings("EnumOrdinal") // The stages are declared in order.
    Stage next() {
        return values()[ordinal() + 1];
    }
}
