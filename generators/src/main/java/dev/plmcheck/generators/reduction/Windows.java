package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The first cut. A fault mostly lies in a few neighbouring statements, so in each long block this bisects for the last
 * one that matters, and then keeps as few before it as will do, with the definitions that they need.
 */
final class Windows {
    private static final int LONG = 4;

    private final Search search;
    private final Script program;
    private final List<Stmt> block;
    private List<Stmt> left;

    private Windows(Search search, List<Stmt> block) {
        this.search = search;
        this.program = search.best();
        this.block = block;
        this.left = block;
    }

    static void narrow(Search search) {
        List<List<Stmt>> blocks = longBlocks(search.best());
        for (int i = 0; i < blocks.size() && !search.expired(); i++) {
            new Windows(search, blocks.get(i)).narrow();
            blocks = longBlocks(search.best());
        }
    }

    /** The module's body, and then every other long block, outermost first. */
    private static List<List<Stmt>> longBlocks(Script program) {
        List<List<Stmt>> blocks = new ArrayList<>();
        for (Node node : Trees.walk(program)) {
            blocks.addAll(Edits.blocks(node));
        }
        blocks.removeIf(block -> block.size() < LONG && block != program.body());
        return blocks;
    }

    private void narrow() {
        int passes = 0;
        int end = block.size();
        while (end - passes > 1) {
            int middle = (passes + end) / 2;
            if (keeps(0, middle)) {
                end = middle;
            } else {
                passes = middle;
            }
        }
        int width = 1;
        while (width < end && !keeps(end - width, end)) {
            width *= 2;
        }
        halve();
    }

    /** For statements that matter but lie far apart: drops ever shorter runs of what is left. */
    private void halve() {
        for (int run = left.size() / 2; run >= 2 && left.size() > 2 * LONG; run /= 2) {
            for (int from = 0; from + run < left.size() && !search.expired(); ) {
                boolean dropped = keeps(Edits.joined(left.subList(0, from), left.subList(from + run, left.size())));
                from += dropped ? 0 : run;
            }
        }
    }

    private boolean keeps(int from, int to) {
        List<Stmt> kept = new ArrayList<>();
        Set<String> needed = new HashSet<>();
        for (int i = to - 1; i >= 0; i--) {
            Usage usage = Usage.of(block.get(i));
            if (i >= from || !Collections.disjoint(usage.bound(), needed)) {
                kept.add(block.get(i));
                needed.addAll(usage.read());
            }
        }
        Collections.reverse(kept);
        return keeps(kept);
    }

    private boolean keeps(List<Stmt> kept) {
        boolean adopted = search.shrinks(Trees.transform(
                program, node -> Trees.mapBlocks(node, other -> other == block ? kept : other)));
        left = adopted ? kept : left;
        return adopted;
    }
}
