package dev.plmcheck.pass.ahead;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The steps that a scout needs, each in its round. A response can be used one round after its call starts. */
final class Plan {
    private final Set<String> used = new HashSet<>();
    private final Map<String, Set<String>> inputs = new HashMap<>();
    private final Map<String, Integer> rounds = new HashMap<>();
    private final Map<String, Integer> ready = new HashMap<>();
    private final Map<String, Integer> earliest = new HashMap<>();
    private final List<Step> steps;

    /** Keeps the wanted starts, and whatever they need. */
    Plan(List<Step> drafted, Predicate<Step.Start> wanted, Strategy strategy) {
        steps = prune(drafted, wanted);
        if (!strategy.looksDeep()) {
            delay(strategy);
        }
        schedule(steps, 0);
    }

    List<Step> steps() {
        return steps;
    }

    int round(Step step) {
        return rounds.getOrDefault(step.name(), 0);
    }

    /** The round in which the step's variable can first be used: for a loop, the last that its body takes. */
    int ready(Step step) {
        return ready.getOrDefault(step.name(), 0);
    }

    boolean needs(Step step, Step earlier) {
        return inputs(step).contains(earlier.name());
    }

    boolean isUsed(Step step) {
        return used.contains(step.name());
    }

    private List<Step> prune(List<Step> drafted, Predicate<Step.Start> wanted) {
        List<Step> kept = new ArrayList<>();
        for (int i = drafted.size() - 1; i >= 0; i--) {
            Step step = drafted.get(i);
            boolean needed = isUsed(step) || (step instanceof Step.Start start && wanted.test(start));
            if (step instanceof Step.Each loop) {
                Expr results = needed ? loop.results() : null;
                used.addAll(variables(results));
                List<Step> body = prune(loop.body(), wanted);
                needed |= !body.isEmpty();
                step = new Step.Each(
                        loop.name(), loop.guard(), loop.value(), loop.item(), body, results, loop.inCallee());
            }
            if (needed) {
                Set<String> names = variables(step.value());
                names.addAll(variables(step.guard()));
                inputs.put(step.name(), names);
                used.addAll(names);
                kept.add(step);
            }
        }
        Collections.reverse(kept);
        return kept;
    }

    /** Lets the strategy say in which round each read starts, given which earlier ones it needs. */
    private void delay(Strategy strategy) {
        Map<String, BitSet> behind = new HashMap<>();
        List<String> starts = new ArrayList<>();
        List<BitSet> needs = new ArrayList<>();
        for (Step step : steps) {
            BitSet reads = new BitSet();
            inputs(step).forEach(name -> reads.or(behind.getOrDefault(name, new BitSet())));
            if (step instanceof Step.Start) {
                needs.add((BitSet) reads.clone());
                reads.clear();
                reads.set(starts.size());
                starts.add(step.name());
            }
            behind.put(step.name(), reads);
        }
        int[] chosen = strategy.rounds(needs);
        for (int i = 0; i < chosen.length; i++) {
            earliest.put(starts.get(i), chosen[i]);
        }
    }

    /** Returns the last round that the steps take. */
    private int schedule(List<Step> block, int first) {
        int last = first;
        for (Step step : block) {
            int round = after(inputs(step), Math.max(first, earliest.getOrDefault(step.name(), 0)));
            int end = step instanceof Step.Each loop
                    ? Math.max(schedule(loop.body(), round), after(variables(loop.results()), round))
                    : round;
            rounds.put(step.name(), round);
            ready.put(step.name(), step instanceof Step.Start ? round + 1 : end);
            last = Math.max(last, end);
        }
        return last;
    }

    private int after(Set<String> names, int round) {
        return names.stream().mapToInt(name -> ready.getOrDefault(name, 0)).reduce(round, Math::max);
    }

    private Set<String> inputs(Step step) {
        return inputs.getOrDefault(step.name(), Set.of());
    }

    private static Set<String> variables(@Nullable Expr expr) {
        Set<String> names = new HashSet<>();
        if (expr != null) {
            Trees.forEach(expr, node -> {
                if (node instanceof Expr.Name name) {
                    names.add(name.id());
                }
            });
        }
        return names;
    }
}
