package dev.plmcheck.generators.grammar;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. After {@code detail} of them, each takes its first option, which is how a program shrinks. */
public final class Dice {
    private final SplittableRandom random;
    private final int detail;
    private int thrown;

    public Dice(long seed, int detail) {
        random = new SplittableRandom(seed);
        this.detail = detail;
    }

    public Dice(long seed) {
        this(seed, Integer.MAX_VALUE);
    }

    /** At least 0 and less than 1. */
    public double fraction() {
        return thrown++ < detail ? random.nextDouble() : 0;
    }

    public long seed() {
        return random.nextLong();
    }

    public int below(int bound) {
        return (int) (fraction() * bound);
    }

    public boolean chance(double probability) {
        return fraction() >= 1 - probability;
    }

    public <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    /** One of the options, the earlier ones far more often. */
    public <T> T pickEarly(List<T> options) {
        return options.get((int) (Math.pow(fraction(), 3) * options.size()));
    }

    public int thrown() {
        return Math.min(thrown, detail);
    }
}
