package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Trees;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The best program so far, and the order in which steps are tried on it. Tests are the cost, so big cuts come first. */
public final class Search {
    /** A new kind of step is one class and one entry here. */
    private static final List<Step> STEPS = List.of(
            Deletions::propose, Unwrappings::propose, Inlinings::propose, Clauses::propose, Simplifications::propose);

    /** Above this many lines, a program is worth cuts that leave a name unbound. */
    private static final int SHORT = 6;

    private final Predicate<String> stillFails;
    private final Duration limit;
    private final long began = System.nanoTime();
    private final Map<String, Boolean> verdicts = new HashMap<>();
    private final Set<String> free;
    private Layout layout = Layout.ORIGINAL;
    private boolean keepsNamesBound = true;
    private Script best;
    private String text;

    private Search(String source, Script tree, Predicate<String> stillFails, Duration limit) {
        this.stillFails = stillFails;
        this.limit = limit;
        best = tree;
        text = source;
        free = Usage.of(tree).free();
        verdicts.put(source, true);
    }

    public static String reduce(String source, Parser parser, Predicate<String> stillFails, Duration limit) {
        Script tree;
        try {
            tree = parser.parse(source);
        } catch (InvalidSyntax e) {
            return source;
        }
        Search search = new Search(source, tree, stillFails, limit);
        search.run();
        return search.layout == Layout.PLAIN ? search.text : Lines.reduce(search.text, parser, search);
    }

    private void run() {
        Windows.narrow(this);
        settle();
        if (text.lines().count() > SHORT) {
            keepsNamesBound = false;
            settle();
        }
        Polish.apply(this);
    }

    private void settle() {
        for (int idle = 0, i = 0; idle < STEPS.size() && !expired(); i = (i + 1) % STEPS.size()) {
            if (i == 0 && layout == Layout.ORIGINAL && fails(Layout.PLAIN.print(best))) {
                layout = Layout.PLAIN;
                text = layout.print(best);
            }
            idle = sweep(STEPS.get(i)) ? 0 : idle + 1;
        }
    }

    /** Tries the step at each node, outermost first, and goes on from the same place after a success. */
    private boolean sweep(Step step) {
        boolean progressed = false;
        List<Node> nodes = Trees.walk(best);
        for (int i = 0; i < nodes.size() && !expired(); ) {
            if (step.propose(best, nodes.get(i)).stream().anyMatch(this::improves)) {
                progressed = true;
                nodes = Trees.walk(best);
            } else {
                i++;
            }
        }
        return progressed;
    }

    private boolean improves(Script candidate) {
        return (!keepsNamesBound || free.containsAll(Usage.of(candidate).free())) && shrinks(candidate);
    }

    /** Adopts the candidate if it is smaller and still fails. */
    @SuppressWarnings("ReferenceEquality") // A step that changes nothing returns the very same tree.
    boolean shrinks(Script candidate) {
        if (candidate == best) {
            return false;
        }
        long lines = Layout.PLAIN.print(candidate).lines().count();
        long before = Layout.PLAIN.print(best).lines().count();
        boolean smaller = lines < before
                || (lines == before
                        && Trees.walk(candidate).size() < Trees.walk(best).size());
        return smaller && adopts(candidate);
    }

    /** Adopts the candidate if it still fails. */
    boolean adopts(Script candidate) {
        if (!Validity.mayCompile(candidate)) {
            return false;
        }
        String printed = layout.print(candidate);
        if (!fails(printed)) {
            return false;
        }
        best = candidate;
        text = printed;
        return true;
    }

    Script best() {
        return best;
    }

    boolean expired() {
        return Duration.ofNanos(System.nanoTime() - began).compareTo(limit) >= 0;
    }

    boolean fails(String source) {
        return !source.isBlank() && !expired() && verdicts.computeIfAbsent(source, stillFails::test);
    }
}
