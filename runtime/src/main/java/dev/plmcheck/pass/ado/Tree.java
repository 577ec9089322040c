package dev.plmcheck.pass.ado;

import java.util.List;
import java.util.stream.Collectors;

/** An arrangement of consecutive statements, which are numbered from 0. */
public sealed interface Tree {
    /** How many rounds it takes. */
    int cost();

    /** Notes the round of each statement, given that of the first. */
    void schedule(int first, int[] rounds);

    record Leaf(int statement) implements Tree {
        @Override
        public int cost() {
            return 1;
        }

        @Override
        public void schedule(int first, int[] rounds) {
            rounds[statement] = first;
        }

        @Override
        public String toString() {
            return Integer.toString(statement);
        }
    }

    /** One part after the other. */
    record Seq(Tree before, Tree after) implements Tree {
        @Override
        public int cost() {
            return before.cost() + after.cost();
        }

        @Override
        public void schedule(int first, int[] rounds) {
            before.schedule(first, rounds);
            after.schedule(first + before.cost(), rounds);
        }

        @Override
        public String toString() {
            return bracketed(before) + ";" + bracketed(after);
        }
    }

    /** Parts side by side, none of which needs another. */
    record Par(List<Tree> parts) implements Tree {
        @Override
        public int cost() {
            return parts.stream().mapToInt(Tree::cost).max().orElse(0);
        }

        @Override
        public void schedule(int first, int[] rounds) {
            parts.forEach(part -> part.schedule(first, rounds));
        }

        @Override
        public String toString() {
            return parts.stream().map(Tree::bracketed).collect(Collectors.joining("‖"));
        }
    }

    private static String bracketed(Tree tree) {
        return tree instanceof Leaf ? tree.toString() : "(" + tree + ")";
    }
}
