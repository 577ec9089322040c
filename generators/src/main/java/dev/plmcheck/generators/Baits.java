package dev.plmcheck.generators;

import dev.plmcheck.generators.features.Python;
import dev.plmcheck.generators.grammar.Draft;
import dev.plmcheck.generators.grammar.Feature;
import dev.plmcheck.syntax.Stmt;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the scenes that a pass rewrote are made of. A pass that waits for a rare pattern gets more of the same, with a few
 * choices made differently each time, since its faults lie just beside what it gets right.
 *
 * @param scenes how many it has been shown in programs without bait
 * @param rewritten how many of those it rewrote
 * @param hits for each feature's name, in how many rewritten scenes it was
 */
record Baits(int scenes, int rewritten, Map<String, Integer> hits) {
    static final Baits UNKNOWN = new Baits(0, 0, Map.of());

    /** A pass that rewrites this share of scenes needs no bait. It is right to leave most hazards alone. */
    private static final double PLENTY = 0.2;

    private static final double MOST_PROGRAMS = 0.6;

    /** At most this share of a rule's choices follow the rewritten scenes. */
    private static final double MOST_PULL = 0.65;

    /** So many hits in a rule count for half of the pull. */
    private static final double DOUBT = 0.5;

    Baits plus(List<Lesson> lessons) {
        Map<String, Integer> more = new HashMap<>(hits);
        int seen = scenes;
        int taken = rewritten;
        for (Lesson lesson : lessons) {
            if (lesson.trial().changed()) {
                List<Integer> lines = rewrittenLines(lesson.trial());
                for (Draft.Scene scene : lesson.scenes()) {
                    if (lines.stream().anyMatch(scene::holds)) {
                        taken += lesson.baited() ? 0 : 1;
                        scene.features().forEach(feature -> more.merge(feature, 1, Integer::sum));
                    }
                }
            }
            seen += lesson.baited() ? 0 : lesson.scenes().size();
        }
        return new Baits(seen, taken, more);
    }

    private static List<Integer> rewrittenLines(Trial trial) {
        Set<Stmt> kept = new HashSet<>(trial.rewritten().body());
        return trial.tree().body().stream()
                .filter(statement -> !kept.contains(statement))
                .map(statement -> statement.span().line())
                .toList();
    }

    /** The share of programs that should have bait. */
    double share() {
        return Math.max(0, MOST_PROGRAMS * (1 - rewritten / (PLENTY * scenes + 1)));
    }

    /** How much likelier than usual a feature is in a program with bait. */
    double factor(Feature feature) {
        double weights = 0;
        double total = 0;
        for (Feature rival : Python.GRAMMAR.rivals(feature)) {
            weights += rival.weight();
            total += hits.getOrDefault(rival.name(), 0);
        }
        if (total == 0) {
            return 1;
        }
        double pull = MOST_PULL * total / (total + DOUBT);
        return 1 - pull + pull * hits.getOrDefault(feature.name(), 0) / total * weights / feature.weight();
    }
}
