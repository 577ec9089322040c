package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Draft;
import dev.plmcheck.generators.grammar.Palette;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;

/**
 * Strings scenes together into a program. Campaigns and the published arbitrary both draw from this jqwik generator;
 * it uses none of jqwik's stores, so any number of threads may.
 */
record Composer(Palette palette, Function<Dice, Plan> planner) implements RandomGenerator<Generated> {
    private static final int ENOUGH_LINES = 25;
    private static final int MOST_LINES = 42;
    private static final int MOST_ATTEMPTS = 200;
    private static final int ENDING_ATTEMPTS = 8;
    private static final double OPENING_SHARE = 0.2;

    @Override
    public Shrinkable<Generated> next(Random random) {
        Dice dice = new Dice(random.nextLong());
        Plan plan = planner.apply(dice);
        Composition program = new Composition(plan, new Draft(palette, plan.favoured(), Set.of()));
        if (dice.chance(OPENING_SHARE)) {
            program = program.plus("opening", dice.seed(), MOST_LINES);
        }
        for (int i = 0; i < MOST_ATTEMPTS && program.length() < ENOUGH_LINES; i++) {
            program = program.plus("scene", dice.seed(), MOST_LINES);
        }
        Composition ended = program;
        for (int i = 0; i < ENDING_ATTEMPTS && ended == program; i++) {
            ended = program.plus(plan.ending(), dice.seed(), Integer.MAX_VALUE);
        }
        return ended;
    }
}
