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
 * @param hits for each feature's name, in how many rewritten scenes it was
 */
record Baits(int scenes, int rewritten, Map<String, Integer> hits) {
    static final Baits UNKNOWN = new Baits(0, 0, Map.of());

    /** A pass that rewrites this share of scenes needs no bait. It is right to leave most hazards alone. */
    private static final double PLENTY = 0.2;

    /** At most this share of a rule's choices follow the rewritten scenes. */
    private static final double MOST_PULL = 0.75;

    /** So many hits in a rule count for half of the pull. */
    private static final double DOUBT = 1.5;

    Baits plus(List<Lesson> lessons) {
        Map<String, Integer> more = new HashMap<>(hits);
        int seen = scenes;
        int taken = rewritten;
        for (Lesson lesson : lessons) {
            if (lesson.trial().changed()) {
                List<Integer> lines = rewrittenLines(lesson.trial());
                for (Draft.Scene scene : lesson.scenes()) {
                    if (lines.stream().anyMatch(scene::holds)) {
                        taken++;
                        scene.features().forEach(feature -> more.merge(feature, 1, Integer::sum));
                    }
                }
            }
            seen += lesson.scenes().size();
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

    boolean isNeeded() {
        return rewritten < PLENTY * scenes;
    }

    /** How much likelier than usual a feature should be. */
    double factor(Feature feature) {
        double weights = 0;
        double total = 0;
        for (Feature rival : Python.GRAMMAR.rivals(feature)) {
            weights += rival.weight();
            total += hits.getOrDefault(rival.name(), 0);
        }
        if (total == 0 || !isNeeded()) {
            return 1;
        }
        double pull = MOST_PULL * (1 - rewritten / (PLENTY * scenes)) * total / (total + DOUBT);
        return 1 - pull + pull * hits.getOrDefault(feature.name(), 0) / total * weights / feature.weight();
    }
}
