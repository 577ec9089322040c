package dev.plmcheck.benchmarks;

import dev.plmcheck.pass.ado.Arrangement;
import dev.plmcheck.pass.ado.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Finding the fewest rounds for 1,000 statements: ado, which also builds its tree, against the plain recurrence. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class AdoBenchmark {
    private static final int SIZE = 1000;

    /** In "random", a statement needs two earlier ones; in "local", two of the last ten. */
    @Param({"chain", "two-chains", "hub", "dense", "random", "local"})
    public String shape = "";

    private Graph graph = new Graph(List.of());

    @Setup
    public void build() {
        Random random = new Random(1);
        List<BitSet> needs = new ArrayList<>(List.of(new BitSet()));
        for (int i = 1; i < SIZE; i++) {
            BitSet earlier = new BitSet();
            switch (shape) {
                case "chain" -> earlier.set(i - 1);
                case "two-chains" -> earlier.set(Math.max(0, i - 2), i >= 2);
                case "hub" -> earlier.set(0);
                case "dense" -> random.ints(i, 0, i).forEach(earlier::set);
                case "random" -> random.ints(2, 0, i).forEach(earlier::set);
                case "local" -> random.ints(2, Math.max(0, i - 10), i).forEach(earlier::set);
                default -> throw new IllegalArgumentException(shape);
            }
            needs.add(earlier);
        }
        graph = new Graph(needs);
        if (ado() != cubic()) {
            throw new IllegalStateException("ado takes " + ado() + " rounds, and the recurrence " + cubic());
        }
    }

    @Benchmark
    public int ado() {
        return Arrangement.OPTIMAL.of(graph).cost();
    }

    /** Tries every cut of every span that does not fall apart. The table is kept both ways round, for the cache. */
    @Benchmark
    public int cubic() {
        int[][] from = new int[SIZE][SIZE];
        int[][] upTo = new int[SIZE][SIZE];
        for (int first = SIZE - 1; first >= 0; first--) {
            from[first][first] = upTo[first][first] = 1;
            int segmentEnd = first;
            for (int last = first + 1; last < SIZE; last++) {
                int earliest = graph.needs().get(last).nextSetBit(first);
                int cost = SIZE;
                if (earliest < 0 || earliest > segmentEnd) {
                    cost = Math.max(from[first][segmentEnd], upTo[last][segmentEnd + 1]);
                } else {
                    segmentEnd = last;
                    for (int cut = first; cut < last; cut++) {
                        cost = Math.min(cost, from[first][cut] + upTo[last][cut + 1]);
                    }
                }
                from[first][last] = upTo[last][first] = cost;
            }
        }
        return from[0][SIZE - 1];
    }
}
