package dev.plmcheck.pass.ado;

import java.util.Arrays;

/**
 * The fewest rounds that each span of statements can take.
 *
 * <p>Adding a statement to a span adds no round or one. So a span that does not fall apart costs as much as the dearer
 * of its two extreme cuts' remainders, and one more only if they tie and no cut does as well. That search is short:
 * any sequence can be bracketed to begin with a statement or a span that does fall apart, and among such openings of
 * equal cost only the longest matters.
 */
final class Costs {
    private final int[][] costs;

    /** For the row being filled, the last statement of each opening worth trying, by rising cost. */
    private final int[] openings;

    private int openingCount;
    private int lastSuccess;

    Costs(Graph graph) {
        int size = graph.size();
        costs = new int[size][];
        openings = new int[size];
        int[] earliestNeed = new int[size]; // among the statements from the current row on
        Arrays.fill(earliestNeed, size);
        for (int first = size - 1; first >= 0; first--) {
            for (int later = first + 1; later < size; later++) {
                if (graph.needs().get(later).get(first)) {
                    earliestNeed[later] = first;
                }
            }
            fillRow(first, earliestNeed);
        }
    }

    int of(int first, int last) {
        return costs[first][last - first];
    }

    int bestCut(int first, int last) {
        int cut = first;
        while (of(first, cut) + of(cut + 1, last) != of(first, last)) {
            cut++;
        }
        return cut;
    }

    private void fillRow(int first, int[] earliestNeed) {
        int[] row = new int[costs.length - first];
        costs[first] = row;
        row[0] = openingCount = 1;
        openings[0] = first;
        lastSuccess = 0;
        int segmentEnd = first;
        for (int last = first + 1; last < costs.length; last++) {
            int cost;
            if (earliestNeed[last] > segmentEnd) {
                cost = Math.max(row[segmentEnd - first], of(segmentEnd + 1, last));
                openingCount += row[openings[openingCount - 1] - first] == cost ? 0 : 1;
                openings[openingCount - 1] = last;
            } else {
                segmentEnd = last;
                int withoutLast = row[last - first - 1];
                int withoutFirst = of(first + 1, last);
                cost = Math.max(withoutLast, withoutFirst);
                cost += withoutLast == withoutFirst && !fits(first, last, cost) ? 1 : 0;
            }
            row[last - first] = cost;
        }
    }

    /** Whether some cut takes no more than this many rounds. The one that served the last span is tried first. */
    private boolean fits(int first, int last, int rounds) {
        for (int tried = 0, i = lastSuccess; tried < openingCount; tried++, i = i + 1 == openingCount ? 0 : i + 1) {
            if (of(first, openings[i]) + of(openings[i] + 1, last) <= rounds) {
                lastSuccess = i;
                return true;
            }
        }
        return false;
    }
}
