package dev.plmcheck.campaign;

import dev.plmcheck.oracle.Facet;
import java.util.Set;

/**
 * How to check a pass.
 *
 * @param keepGoing whether to go on after a finding, and gather one for each cause
 * @param shard which of the {@code shards} shares of the programs to take, from 0
 */
public record Settings(long seed, Set<Facet> ignored, boolean keepGoing, int shard, int shards) {
    public static Settings seeded(long seed) {
        return new Settings(seed, Set.of(), false, 0, 1);
    }

    public Settings ignoring(Set<Facet> facets) {
        return new Settings(seed, Set.copyOf(facets), keepGoing, shard, shards);
    }

    public Settings keepingGoing(boolean on) {
        return new Settings(seed, ignored, on, shard, shards);
    }

    public Settings sharded(int index, int count) {
        return new Settings(seed, ignored, keepGoing, index, count);
    }

    boolean owns(long index) {
        return index % shards == shard;
    }
}
