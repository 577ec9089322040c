package dev.plmcheck.generators;

import dev.plmcheck.generators.features.Python;
import dev.plmcheck.generators.grammar.Feature;
import dev.plmcheck.generators.grammar.Palette;
import dev.plmcheck.generators.grammar.Trait;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** All that is known of a pass at one stage of a campaign, and what the user has excluded. */
record Profile(
        Stage stage,
        Admissions admissions,
        Movements movements,
        Baits baits,
        Identifiers identifiers,
        Set<String> excluded) {
    /** Kept out of the first stages, which must be quick and work on every host. */
    private static final long LATE = Trait.mask(Trait.SLOW_IMPORT, Trait.PYTHON_312);

    private static final int FEW = 4;
    private static final double SEARCHING = 12;
    private static final double BY_REQUESTS = 8;
    private static final double BY_PATTERNS = 8;

    static Profile of(Stage stage, String passSource) {
        return new Profile(
                stage, Admissions.UNKNOWN, Movements.UNKNOWN, Baits.UNKNOWN, Identifiers.of(passSource), Set.of());
    }

    /** Only {@code trials} has the mutants, which say nothing of the grammar's features. */
    Profile plus(List<Trial> trials, List<Lesson> lessons) {
        Admissions admitted = admissions.plus(lessons);
        Baits taken = baits.plus(lessons);
        boolean known = stage.end >= Stage.ENOUGH.end && admitted.doubtful() == 0 && taken.share() == 0;
        return new Profile(
                known ? Stage.FROZEN : stage.next(),
                admitted,
                movements.plus(trials),
                taken,
                identifiers.plus(trials),
                excluded);
    }

    Profile without(Set<String> features) {
        Set<String> more = new HashSet<>(excluded);
        more.addAll(features);
        return new Profile(stage, admissions, movements, baits, identifiers, more);
    }

    /** The traits that any program of this stage may have. */
    long possible() {
        return ~Trait.tagged(excluded) & (stage.isLate() ? -1 : ~LATE);
    }

    long doubtful() {
        // The first stages try no 3.12 syntax, and a pass that refuses much else is unlikely to admit it.
        long untried = isFussy() ? Trait.PYTHON_312.bit() : 0;
        return admissions.anyChanged() ? (admissions.doubtful() | untried) & possible() : 0;
    }

    boolean isFussy() {
        return admissions.anyChanged() && Long.bitCount(admissions.doubtful()) > FEW;
    }

    Palette palette(boolean baited) {
        return new Palette(
                Python.GRAMMAR,
                possible() & ~doubtful(),
                feature -> factor(feature) * (baited ? baits.factor(feature) : 1),
                identifiers.vocabulary());
    }

    /** While the pass has changed nothing, the commonest shapes remain the best guess. */
    private double essentials() {
        boolean searching = !admissions.anyChanged() && !stage.isLate();
        return Math.max(stage.essentials, searching ? SEARCHING : 0);
    }

    private double factor(Feature feature) {
        if (excluded.contains(feature.name())) {
            return 0;
        }
        double haste = feature.name().equals("scene/essential") ? essentials() : 1;
        // A pass that has changed nothing so far may be waiting for one stock pattern.
        double stock = feature.name().equals("scene/recipe") && !admissions.anyChanged() ? BY_PATTERNS : 1;
        // Most programs may not raise, so those that may make up for it.
        double raising = Trait.RAISES.isIn(Python.GRAMMAR.needs(feature)) ? 1.7 : 1;
        // Helpers that stand in for the tools see no syntax, but only requests and their order.
        boolean blind = admissions.anyChanged() && baits.hits().isEmpty();
        double requests = blind && feature.name().equals("scene/repeated") ? BY_REQUESTS : 1;
        return haste * stock * raising * requests * admissions.lift(feature) * movements.factor(feature);
    }
}
