package dev.plmcheck.generators.grammar;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** A grammar as it is aimed at one pass: a weight for each feature, and the pass's own names. */
public final class Palette {
    private final Grammar grammar;
    private final double[] weights;
    private final Vocabulary vocabulary;

    public Palette(Grammar grammar, ToDoubleFunction<Feature> factor, Vocabulary vocabulary) {
        this.grammar = grammar;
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
        double total = 0;
        for (Feature option : options) {
            total += weight(option, allowed, favoured);
        }
        double left = options.size() == 1 ? 0 : dice.fraction() * total;
        for (Feature option : options) {
            left -= weight(option, allowed, favoured);
            if (left < 0) {
                return option;
            }
        }
        throw new DeadEnd();
    }

    private double weight(Feature feature, long allowed, long favoured) {
        long needs = grammar.needs(feature);
        return (needs & ~allowed) != 0 ? 0 : weights[feature.id()] * ((needs & favoured) != 0 ? 8 : 1);
    }
}
