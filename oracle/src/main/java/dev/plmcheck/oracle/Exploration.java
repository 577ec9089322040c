package dev.plmcheck.oracle;

import dev.plmcheck.host.World;
import java.util.Set;

/**
 * Which worlds to try a program in.
 *
 * @param first tried straight after the world with its inputs in which nothing fails
 * @param variedInputs the keys of {@code inputs} that get other values too
 * @param maxFailures how many failures a world may hold
 * @param maxSwaps how many races a world may swap
 * @param maxWorlds beyond this many, worlds are sampled by {@code seed}
 * @param scattered whether simpler worlds only tend to come first, so that even a small sample may hold any kind
 */
public record Exploration(
        World first,
        Set<String> variedInputs,
        int maxFailures,
        int maxSwaps,
        int maxWorlds,
        boolean scattered,
        long seed) {
    /** A failure in the body of a {@code try}, another in its handler, and a third in its {@code finally}. */
    private static final int FAILURES = 3;

    /** Every kind of world, the simplest first. */
    public static Exploration from(World first, Set<String> variedInputs, int maxWorlds, long seed) {
        return new Exploration(first, variedInputs, FAILURES, Integer.MAX_VALUE, maxWorlds, false, seed);
    }

    public Exploration startingAt(World other) {
        return new Exploration(other, variedInputs, maxFailures, maxSwaps, maxWorlds, scattered, seed);
    }

    public Exploration scatter() {
        return new Exploration(first, variedInputs, maxFailures, maxSwaps, maxWorlds, true, seed);
    }

    /** Worlds with the same inputs as this one, and no harder to explain. */
    public static Exploration noHarderThan(World world, int maxWorlds) {
        return new Exploration(
                world, Set.of(), world.failures().size(), world.swaps().size(), maxWorlds, false, 0);
    }
}
