package dev.plmcheck.pass.ado;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** For each statement, the earlier ones that it needs. */
public record Graph(List<BitSet> needs) {
    public int size() {
        return needs.size();
    }

    /** The length of the longest chain of statements that each need the last: no tree takes fewer rounds. */
    int longestChain() {
        int[] ending = new int[size()];
        int longest = 0;
        for (int i = 0; i < size(); i++) {
            BitSet earlier = needs.get(i);
            // Nothing before a statement's k-th predecessor ends a chain longer than k + 1.
            for (int k = earlier.length() - 1; k >= ending[i] && k >= 0; k = earlier.previousSetBit(k - 1)) {
                ending[i] = Math.max(ending[i], ending[k]);
            }
            longest = Math.max(longest, ++ending[i]);
        }
        return longest;
    }

    /**
     * Puts the independent segments of a span side by side, and cuts any that is more than one statement in two.
     *
     * @param cut the last statement of the first half, given a segment's first and last
     */
    Tree arrange(int first, int last, IntBinaryOperator cut) {
        List<Tree> parts = new ArrayList<>();
        for (int end = last; end >= first; ) {
            int start = segmentStart(first, end);
            if (start == end) {
                parts.add(new Tree.Leaf(start));
            } else {
                int middle = cut.applyAsInt(start, end);
                parts.add(new Tree.Seq(arrange(start, middle, cut), arrange(middle + 1, end, cut)));
            }
            end = start - 1;
        }
        Collections.reverse(parts);
        return parts.size() == 1 ? parts.get(0) : new Tree.Par(parts);
    }

    /** Where the span's last segment begins: nothing in it needs anything earlier in the span. */
    private int segmentStart(int first, int last) {
        int start = last;
        for (int i = last; i >= start && start > first; i--) {
            int earliest = needs.get(i).nextSetBit(first);
            start = earliest < 0 ? start : Math.min(start, earliest);
        }
        return start;
    }
}
