package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Draft;
import dev.plmcheck.generators.grammar.Palette;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.RandomGenerator;

/**
 * Strings scenes together into a program. Campaigns and the published arbitrary both draw from this jqwik generator;
 * it uses none of jqwik's stores, so any number of threads may.
 */
record Composer(Palette palette, Function<Dice, Plan> planner) implements RandomGenerator<Generated> {
    private static final int ENOUGH_LINES = 26;
    private static final int MOST_LINES = 44;
    private static final int MOST_ATTEMPTS = 100;
    private static final double OPENING_SHARE = 0.3;

    /** About as many as a program has scenes. */
    private static final int AIMS = 7;

    /** Multiples of the golden ratio fill the range from 0 to 1 more evenly than any others. */
    private static final double STRIDE = (Math.sqrt(5) - 1) / 2;

    @Override
    public Composition next(Random random) {
        Dice dice = new Dice(random.nextLong());
        Plan plan = planner.apply(dice);
        Composition program = opening(new Composition(plan, new Draft(palette, plan.favoured(), Set.of())), dice);
        List<Double> aims = aims(plan.turn(), random);
        for (int i = 0; i < MOST_ATTEMPTS && program.length() < ENOUGH_LINES; i++) {
            program = program.plus("scene", dice.seed(), i < AIMS ? aims.get(i) : dice.fraction(), MOST_LINES);
        }
        Plan.Ending ending = plan.ending();
        Composition ended = program.plus(ending.rule(), dice.seed(), ending.turn() * STRIDE % 1, Integer.MAX_VALUE);
        for (int i = 0; i < AIMS && ended == program; i++) {
            ended = program.plus(ending.rule(), dice.seed(), dice.fraction(), Integer.MAX_VALUE);
        }
        return ended;
    }

    private static Composition opening(Composition blank, Dice dice) {
        for (int i = 0; i < MOST_ATTEMPTS && !blank.hasFavoured(); i++) {
            Composition probe = blank.plus("scene", dice.seed(), dice.fraction(), ENOUGH_LINES);
            if (probe.hasFavoured()) {
                return probe;
            }
        }
        return dice.chance(OPENING_SHARE) ? blank.plus("opening", dice.seed(), dice.fraction(), MOST_LINES) : blank;
    }

    /** This program's share of one evenly spread sequence, so that no feature stays away for long by ill luck. */
    private List<Double> aims(long turn, Random random) {
        List<Double> aims = new ArrayList<>();
        double start = turn * (AIMS * STRIDE % 1);
        for (int i = 0; i < AIMS; i++) {
            aims.add((start + i * STRIDE) % 1);
        }
        Collections.shuffle(aims, random);
        return aims;
    }
}
