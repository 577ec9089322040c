package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Trait;

/**
 * What one program may hold.
 *
 * @param allowed the traits that its scenes may have
 * @param favoured a trait that it should have, because the pass's answer to it is in doubt, or 0
 * @param turn its place in the sequence that spreads features evenly over programs
 */
record Plan(long allowed, long favoured, Movements movements, Ending ending, long turn) {
    private static final double MIXED_SHARE = 0.2;

    /**
     * The last scene, which alone may shadow a tool, use reflection or end the program.
     *
     * @param turn its place in the sequence that spreads the rule's features evenly
     * @param licence traits that it may have though the other scenes may not
     */
    record Ending(String rule, long turn, long licence) {
        Ending(String rule, long turn) {
            this(rule, turn, 0);
        }
    }

    /** The traits of one scene. Most keep to one spelling and one style, as a pass's patterns and keys do. */
    long forScene(Dice dice) {
        if (dice.chance(MIXED_SHARE)) {
            return allowed;
        }
        long spelling = movements.pick(allowed & Trait.SPELLINGS, dice);
        long style = movements.pick(allowed & Trait.STYLES, dice);
        return (allowed & ~Trait.SPELLINGS & ~Trait.STYLES) | spelling | style;
    }
}
