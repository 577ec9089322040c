package dev.plmcheck.generators.grammar;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A grammar as it is aimed at one pass: a weight for each feature, and the pass's own names. */
public final class Palette {
    private static final double FAVOUR = 8;

    private final Grammar grammar;
    private final long usual;
    private final double[] weights;
    private final Vocabulary vocabulary;

    /** {@code usual} holds the traits that most programs may have. */
    public Palette(Grammar grammar, long usual, ToDoubleFunction<Feature> factor, Vocabulary vocabulary) {
        this.grammar = grammar;
        this.usual = usual;
        this.vocabulary = vocabulary;
        weights = new double[grammar.features().size()];
        for (Feature feature : grammar.features()) {
            weights[feature.id()] = feature.weight() * factor.applyAsDouble(feature);
        }
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** One of the rule's features that needs only allowed traits. Those with a favoured trait come far more often. */
    Feature choose(String rule, long allowed, long favoured, Dice dice) {
        List<Feature> options = grammar.features(rule);
        // Aim is taken at the same ranges in every program, or an even spread of aims would be no use.
        long ranged = favoured == 0 && (allowed & ~usual & ~Trait.PLACES) == 0
                ? (usual & ~Trait.PLACES) | (allowed & Trait.PLACES)
                : allowed;
        Feature chosen = options.size() == 1 ? options.get(0) : null;
        if (chosen == null && !grammar.isDetail(rule)) {
            chosen = at(dice.aimed(), options, ranged, favoured, dice);
        }
        if (chosen == null || weight(chosen, allowed, favoured) == 0) {
            chosen = at(dice.fraction(), options, allowed, favoured, null);
        }
        if (chosen == null) {
            throw new DeadEnd();
        }
        return chosen;
    }

    private @Nullable Feature at(
            double fraction, List<Feature> options, long allowed, long favoured, @Nullable Dice aiming) {
        double total = 0;
        for (Feature option : options) {
            total += weight(option, allowed, favoured);
        }
        double start = 0;
        for (Feature option : options) {
            double width = weight(option, allowed, favoured) / total;
            if (fraction < start + width) {
                if (aiming != null) {
                    aiming.hit(start, width);
                }
                return option;
            }
            start += width;
        }
        return null;
    }

    private double weight(Feature feature, long allowed, long favoured) {
        long needs = grammar.needs(feature);
        return (needs & ~allowed) != 0 ? 0 : weights[feature.id()] * ((needs & favoured) != 0 ? FAVOUR : 1);
    }
}
