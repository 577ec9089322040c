package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Feature;
import dev.plmcheck.generators.grammar.Trait;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Which traits and features a pass puts up with, judged by which whole programs it changed. */
final class Admissions {
    static final Admissions UNKNOWN = new Admissions(List.of());

    /** A guard against these is where passes have holes, so they keep a share of programs whatever the pass does. */
    private static final long EDGES = Trait.mask(Trait.SHADOWING, Trait.REFLECTION);

    /** How many trials' worth of weight the overall rate has against a feature's own. */
    private static final double PRIOR = 3;

    private static final double FAIR_SHARE = 0.45;
    private static final int ROUNDS = 3;
    private static final double LEAST_HOPE = 0.01;

    private record Answer(Set<String> features, long traits, boolean changed, boolean baited) {}

    private final List<Answer> answers;
    private final long doubtful;
    private final Map<String, int[]> triedAndChanged = new HashMap<>();
    private int tried;
    private int changed;

    private Admissions(List<Answer> answers) {
        this.answers = answers;
        long accepted = 0;
        long refused = 0;
        for (Answer answer : answers) {
            accepted |= answer.changed() ? answer.traits() : 0;
            refused |= answer.changed() || (answer.traits() & EDGES) != 0 ? 0 : answer.traits();
        }
        long suspects = refused & ~accepted;
        for (long next = culprit(suspects); next != 0; next = culprit(suspects)) {
            suspects |= next;
        }
        doubtful = suspects;
        for (Answer answer : answers) {
            if ((answer.traits() & doubtful) == 0) {
                count(answer);
            }
        }
    }

    /**
     * The trait that best explains the refusals which the suspects do not, or 0. Traits are coarse, so a pass may accept
     * one now and then and still refuse it as a rule.
     */
    private long culprit(long suspects) {
        List<Answer> unexplained = answers.stream()
                .filter(answer -> (answer.traits() & (suspects | EDGES)) == 0)
                .toList();
        long worst = 0;
        int mostRefusals = 2;
        for (Trait trait : Trait.ALL) {
            int[] with = new int[2];
            int[] without = new int[2];
            for (Answer answer : unexplained) {
                (trait.isIn(answer.traits()) ? with : without)[answer.changed() ? 1 : 0]++;
            }
            boolean tells = with[0] >= 1.5 * with[1] && without[1] > 2 + 1.5 * without[0];
            if (tells && with[0] - with[1] > mostRefusals) {
                worst = trait.bit();
                mostRefusals = with[0] - with[1];
            }
        }
        return worst;
    }

    private void count(Answer answer) {
        int hit = answer.changed() ? 1 : 0;
        tried++;
        changed += hit;
        for (String feature : answer.baited() ? Set.<String>of() : answer.features()) {
            int[] counts = triedAndChanged.computeIfAbsent(feature, name -> new int[2]);
            counts[0]++;
            counts[1] += hit;
        }
    }

    Admissions plus(List<Lesson> lessons) {
        List<Answer> all = new ArrayList<>(answers);
        for (Lesson lesson : lessons) {
            all.add(new Answer(
                    lesson.features(),
                    Trait.tagged(lesson.features()),
                    lesson.trial().changed(),
                    lesson.baited()));
        }
        return new Admissions(all);
    }

    boolean anyChanged() {
        return changed > 0;
    }

    /** Whether the pass changes a fair share of the programs that have no doubtful trait. */
    boolean isExplained() {
        return changed >= FAIR_SHARE * tried;
    }

    /** The traits that have appeared only, or nearly only, in programs that the pass left alone. */
    long doubtful() {
        return doubtful;
    }

    /**
     * How likely the pass is to admit each doubtful trait. A refusal counts against a trait only as far as nothing else
     * in that program explains it, so the estimates are refined in turn until they agree.
     */
    Map<Trait, Double> hopes(ToDoubleFunction<Trait> prior) {
        Map<Trait, Double> hopes = new EnumMap<>(Trait.class);
        Trait.in(doubtful).forEach(trait -> hopes.put(trait, prior.applyAsDouble(trait)));
        double usual = (changed + 1.0) / (tried + 2);
        for (int round = 0; round < ROUNDS; round++) {
            for (Trait trait : Trait.in(doubtful)) {
                double odds = prior.applyAsDouble(trait) / (1 - prior.applyAsDouble(trait));
                for (Answer answer : answers) {
                    if (!answer.changed() && trait.isIn(answer.traits())) {
                        double otherwiseChanged = usual;
                        for (Trait other : Trait.in(answer.traits() & doubtful & ~trait.bit())) {
                            otherwiseChanged *= hopes.getOrDefault(other, 1.0);
                        }
                        odds *= 1 - otherwiseChanged;
                    }
                }
                hopes.put(trait, Math.max(LEAST_HOPE, odds / (1 + odds)));
            }
        }
        return hopes;
    }

    /** How much likelier a program is to be changed when it has this feature. */
    double lift(Feature feature) {
        int[] counts = triedAndChanged.get(feature.name());
        if (counts == null || changed == 0) {
            return 1;
        }
        double overall = (double) changed / tried;
        return Math.min(2, Math.max(0.3, (counts[1] + PRIOR * overall) / (counts[0] + PRIOR) / overall));
    }
}
