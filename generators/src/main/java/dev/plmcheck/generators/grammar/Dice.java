package dev.plmcheck.generators.grammar;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. After {@code detail} of them, each takes its first option, which is how a program shrinks. */
public final class Dice {
    private static final double BLUNT = 1e-5;

    private final SplittableRandom random;
    private final int detail;
    private int thrown;
    private double aim;
    private double sharpness = 1;

    /** {@code aim}, from 0 to 1, picks a path through the grammar as an arithmetic code does a message. */
    public Dice(long seed, double aim, int detail) {
        random = new SplittableRandom(seed);
        this.aim = aim;
        this.detail = detail;
    }

    public Dice(long seed) {
        this(seed, 0, Integer.MAX_VALUE);
        sharpness = 0;
    }

    /** A fraction that follows the aim, until that is used up. Evenly spread aims give evenly spread features. */
    double aimed() {
        double fraction = fraction();
        return sharpness < BLUNT || thrown > detail ? fraction : aim;
    }

    /** Says which part of the range the aimed fraction fell in, and so leaves the rest of the aim for later choices. */
    void hit(double start, double width) {
        aim = Math.min(Math.max(0, (aim - start) / width), Math.nextDown(1.0));
        sharpness *= width;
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
