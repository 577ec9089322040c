package dev.plmcheck.pass.ado;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArrangementTest {
    /** {@code g:a} means that g needs a. */
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            a b g:b e                   > a‖(b;g)‖e                   > a‖(b;g)‖e
            a b g:a c                   > ((a‖b);g)‖c                 > ((a‖b);g)‖c
            a b c g:a h:c               > (a‖b‖c);(g‖h)               > (a‖b‖c);(g‖h)
            a b c:a d:b                 > (a‖b);(c‖d)                 > (a‖b);(c‖d)
            a b:a c d:a                 > a;(b‖c‖d)                   > a;(b‖c‖d)
            a b:a c:a d:c e:d f:d g:f   > a;(b‖(c;(d;(e‖(f;g)))))     > a;(b‖(c;(d;(e‖(f;g)))))
            a b:a c d:c e:a,d           > a;(b‖(c;(d;e)))             > ((a;b)‖(c;d));e
            """)
    void buildsTheTreesThatGhcDoes(String statements, String greedy, String optimal) {
        List<String> words = List.of(statements.split(" "));
        Graph graph = graph(
                words.size(),
                (later, earlier) -> words.get(later).indexOf(words.get(earlier).charAt(0)) > 0);

        assertThat(named(Arrangement.GREEDY.of(graph), words)).isEqualTo(greedy);
        assertThat(named(Arrangement.OPTIMAL.of(graph), words)).isEqualTo(optimal);
    }

    @Test
    void equalsBruteForceOnEveryGraphOfUpToSixStatements() {
        for (int size = 1; size <= 6; size++) {
            for (int edges = 0; edges < 1 << (size * (size - 1) / 2); edges++) {
                int chosen = edges;
                check(graph(size, (later, earlier) -> (chosen >> (later * (later - 1) / 2 + earlier) & 1) == 1));
            }
        }
    }

    @Property(tries = 300, seed = "1")
    void equalsBruteForceOnLargerOnes(
            @ForAll @IntRange(min = 7, max = 36) int size,
            @ForAll @IntRange(min = 2, max = 20) int reach,
            @ForAll long seed) {
        Random random = new Random(seed);
        check(graph(size, (later, earlier) -> later - earlier <= reach && random.nextInt(2 * reach) < 3));
    }

    private static void check(Graph graph) {
        int last = graph.size() - 1;
        Tree tree = Arrangement.OPTIMAL.of(graph);
        int fewest = bruteForce(graph, 0, last, new HashMap<>());
        assertThat(List.of(tree.cost(), new Costs(graph).of(0, last))).containsOnly(fewest);
        int[] rounds = Arrangement.OPTIMAL.rounds(graph.needs());
        for (int i = 0; i <= last; i++) {
            int round = rounds[i];
            assertThat(round < fewest && graph.needs().get(i).stream().allMatch(need -> rounds[need] < round))
                    .isTrue();
        }
    }

    /** Tries both kinds of node at every cut. */
    private static int bruteForce(Graph graph, int first, int last, Map<List<Integer>, Integer> known) {
        Integer fewest = known.get(List.of(first, last));
        if (fewest == null) {
            fewest = last - first + 1;
            for (int cut = first; cut < last; cut++) {
                int left = bruteForce(graph, first, cut, known);
                int right = bruteForce(graph, cut + 1, last, known);
                BitSet needed = new BitSet();
                graph.needs().subList(cut + 1, last + 1).forEach(needed::or);
                fewest = Math.min(fewest, needed.get(first, cut + 1).isEmpty() ? Math.max(left, right) : left + right);
            }
            known.put(List.of(first, last), fewest);
        }
        return fewest;
    }

    private static Graph graph(int size, BiPredicate<Integer, Integer> needs) {
        List<BitSet> all = new ArrayList<>();
        for (int later = 0; later < size; later++) {
            all.add(new BitSet());
            for (int earlier = 0; earlier < later; earlier++) {
                all.get(later).set(earlier, needs.test(later, earlier));
            }
        }
        return new Graph(all);
    }

    private static String named(Tree tree, List<String> words) {
        return Pattern.compile("\\d")
                .matcher(tree.toString())
                .replaceAll(digit -> words.get(Integer.parseInt(digit.group())).substring(0, 1));
    }
}
