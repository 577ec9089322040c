package dev.plmcheck.pass.ado;

import dev.plmcheck.pass.ahead.Strategy;
import java.util.BitSet;
import java.util.List;

/** The two ways to choose a tree. */
public enum Arrangement implements Strategy {
    /** GHC's heuristic: where a cut is needed, it comes after the longest run of independent statements. */
    GREEDY,
    /** A tree with the fewest rounds; the greedy one, if that is such a tree. */
    OPTIMAL;

    public Tree of(Graph graph) {
        int last = graph.size() - 1;
        Tree greedy = graph.arrange(0, last, (first, end) -> endOfIndependentRun(graph, first));
        if (this == GREEDY || greedy.cost() == graph.longestChain()) {
            return greedy;
        }
        Costs costs = new Costs(graph);
        return costs.of(0, last) == greedy.cost() ? greedy : graph.arrange(0, last, costs::bestCut);
    }

    @Override
    public boolean looksDeep() {
        return false;
    }

    @Override
    public int[] rounds(List<BitSet> needs) {
        int[] rounds = new int[needs.size()];
        of(new Graph(needs)).schedule(0, rounds);
        return rounds;
    }

    private static int endOfIndependentRun(Graph graph, int first) {
        int end = first;
        while (graph.needs().get(end + 1).nextSetBit(first) < 0) {
            end++;
        }
        return end;
    }
}
