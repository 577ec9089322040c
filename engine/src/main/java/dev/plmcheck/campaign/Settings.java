package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Setup;
import dev.plmcheck.oracle.Facet;
import java.util.Set;

/**
 * How to check a pass.
 *
 * @param keepGoing whether to go on after a finding, and gather one for each cause
 * @param shard which of the {@code shards} shares of the programs to take, from 0
 * @param onlyResult whether {@code result} is the only variable to compare
 * @param setup for the cases that don't say otherwise
 */
public record Settings(
        long seed, Set<Facet> ignored, boolean keepGoing, int shard, int shards, boolean onlyResult, Setup setup) {
    public static Settings seeded(long seed) {
        return new Settings(seed, Set.of(), false, 0, 1, false, Setup.UNSAID);
    }

    public Settings ignoring(Set<Facet> facets) {
        return new Settings(seed, Set.copyOf(facets), keepGoing, shard, shards, onlyResult, setup);
    }

    public Settings keepingGoing(boolean on) {
        return new Settings(seed, ignored, on, shard, shards, onlyResult, setup);
    }

    public Settings sharded(int index, int count) {
        return new Settings(seed, ignored, keepGoing, index, count, onlyResult, setup);
    }

    public Settings observingOnlyResult(boolean on) {
        return new Settings(seed, ignored, keepGoing, shard, shards, on, setup);
    }

    public Settings withSetup(Setup other) {
        return new Settings(seed, ignored, keepGoing, shard, shards, onlyResult, other);
    }

    boolean owns(long index) {
        return index % shards == shard;
    }
}
