package dev.plmcheck.pass.ahead;

import java.util.BitSet;
import java.util.List;

/** Where a pass's scouts look, and when they start what they find. */
public interface Strategy {
    /** Looks everywhere, and starts each read as soon as its arguments are there. */
    Strategy DATAFLOW = new Strategy() {
        @Override
        public boolean looksDeep() {
            return true;
        }

        @Override
        public int[] rounds(List<BitSet> needs) {
            return new int[needs.size()];
        }
    };

    /** Whether scouts look into branches, loops and functions, or only along one block. */
    boolean looksDeep();

    /** For the reads along one block, given the earlier ones that each needs: the round before which it won't start. */
    int[] rounds(List<BitSet> needs);
}
