package dev.plmcheck.generators;

import static dev.plmcheck.generators.grammar.Trait.RAISES;
import static dev.plmcheck.generators.grammar.Trait.REFLECTION;
import static dev.plmcheck.generators.grammar.Trait.SHADOWING;

import dev.plmcheck.generators.features.Python;
import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Feature;
import dev.plmcheck.generators.grammar.Palette;
import dev.plmcheck.generators.grammar.Trait;
import dev.plmcheck.generators.grammar.Vocabulary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** All that is known of a pass, and the plans for programs that follow from it. */
final class Profile {
    /** The little that even the narrowest pass is likely to admit. */
    private static final long CORE =
            Trait.mask(Trait.IF, Trait.TRY, Trait.OPERATOR, Trait.SUBSCRIPT, Trait.DISPLAY, Trait.WRITE, RAISES);

    /** Kept out of calibration, which must be quick and work on every host. */
    private static final long LATE = Trait.mask(Trait.SLOW_IMPORT, Trait.PYTHON_312);

    private static final long FORMS = Trait.SPELLINGS | Trait.STYLES;
    private static final List<Trait> SPELLINGS = Trait.in(Trait.SPELLINGS);
    private static final double LEFT_OUT = 0.04;
    private static final double RAISING_SHARE = 0.5;

    private final Admissions admissions;
    private final Movements movements;
    private final Identifiers identifiers;
    private final Set<String> excluded;
    private final long banned;
    private final boolean readsBuiltins;
    private final Palette palette;

    private Profile(Admissions admissions, Movements movements, Identifiers identifiers, Set<String> excluded) {
        this.admissions = admissions;
        this.movements = movements;
        this.identifiers = identifiers;
        this.excluded = excluded;
        banned = Trait.tagged(excluded);
        Vocabulary vocabulary = identifiers.vocabulary();
        readsBuiltins = !vocabulary.builtins().isEmpty();
        palette = new Palette(
                Python.GRAMMAR,
                feature -> excluded.contains(feature.name()) ? 0 : admissions.lift(feature) * movements.factor(feature),
                vocabulary);
    }

    static Profile of(String passSource) {
        return new Profile(Admissions.UNKNOWN, Movements.UNKNOWN, Identifiers.of(passSource), Set.of());
    }

    Profile plus(List<Trial> trials) {
        return new Profile(admissions.plus(trials), movements.plus(trials), identifiers.plus(trials), excluded);
    }

    Profile without(Set<String> features) {
        Set<String> more = new HashSet<>(excluded);
        more.addAll(features);
        return new Profile(admissions, movements, identifiers, more);
    }

    Palette palette() {
        return palette;
    }

    Plan plan(Phase phase, long index, Dice dice) {
        long possible = ~banned & (phase == Phase.FIRST || phase == Phase.CALIBRATING ? ~LATE : -1);
        if (phase == Phase.FIRST
                ? index % 4 == 2
                : phase != Phase.UNAIMED && !admissions.anyChanged() && index % 2 == 0) {
            return new Plan(narrow(phase, index / 2, dice) & possible, 0, movements, "scene");
        }
        long doubtful = admissions.anyChanged() ? admissions.doubtful() & possible : 0;
        long allowed = possible & ~doubtful & ~Trait.mask(SHADOWING, REFLECTION) & swarm(dice);
        if (doubtful != 0 && dice.chance(phase == Phase.FROZEN ? 0.1 : 0.45)) {
            long probes = probes(doubtful, dice);
            return new Plan((allowed | probes) & possible, probes & doubtful, movements, "scene");
        }
        return ended(allowed, possible, dice);
    }

    /** A program for a pass that may refuse nearly everything, in one spelling. */
    private static long narrow(Phase phase, long turn, Dice dice) {
        if (phase == Phase.FIRST) {
            return CORE | Trait.BY_STRING.bit() | Trait.STYLES;
        }
        long kept = dice.chance(0.5) ? CORE : CORE & dice.seed();
        long styles = dice.chance(0.5)
                ? Trait.STYLES
                : dice.pick(Trait.in(Trait.STYLES)).bit();
        return kept | styles | SPELLINGS.get((int) (turn % SPELLINGS.size())).bit();
    }

    /** Each program goes without a few traits, so that no trait can mask a fault in all of them. */
    private static long swarm(Dice dice) {
        long kept = FORMS;
        for (Trait trait : Trait.ALL) {
            kept |= dice.chance(trait == RAISES ? RAISING_SHARE : 1 - LEFT_OUT) ? trait.bit() : 0;
        }
        return kept;
    }

    /** A doubtful trait with whatever some feature needs beside it, and at times others, as a group test. */
    private long probes(long doubtful, Dice dice) {
        double boldness = dice.pick(List.of(0.0, 0.0, 0.15, 0.8));
        long probes = 0;
        Trait lead = RAISES;
        double best = -1;
        for (Trait trait : Trait.in(doubtful)) {
            double hope = admissions.hope(trait);
            probes |= dice.chance(boldness * hope) ? trait.bit() : 0;
            double bid = Math.pow(dice.fraction(), 1 / hope);
            lead = bid > best ? trait : lead;
            best = Math.max(best, bid);
        }
        return probes | lead.bit() | companions(lead, doubtful, dice);
    }

    /** The needs of a feature with this trait: of a few at random, the one with the least that is doubtful. */
    private static long companions(Trait trait, long doubtful, Dice dice) {
        List<Long> needs = new ArrayList<>();
        for (Feature feature : Python.GRAMMAR.features()) {
            if (trait.isIn(Python.GRAMMAR.needs(feature))) {
                needs.add(Python.GRAMMAR.needs(feature) & ~Trait.mask(SHADOWING, REFLECTION));
            }
        }
        long least = needs.isEmpty() ? 0 : dice.pick(needs);
        for (int i = 0; i < 4 && !needs.isEmpty(); i++) {
            long other = dice.pick(needs);
            least = Long.bitCount(other & doubtful) < Long.bitCount(least & doubtful) ? other : least;
        }
        return least;
    }

    /** A pass may refuse a program for one shadowing or one reflection, so a second would hide behind the first. */
    private Plan ended(long allowed, long possible, Dice dice) {
        boolean fussy = Long.bitCount(admissions.doubtful()) > 4;
        if (dice.chance(fussy ? 0.07 : 0.17)) {
            return new Plan((allowed | SHADOWING.bit()) & possible, 0, movements, "shadowed");
        } else if (dice.chance(fussy ? 0.02 : 0.06)) {
            return new Plan((allowed | REFLECTION.bit()) & possible, 0, movements, "reflected");
        } else if (dice.chance(readsBuiltins ? 0.15 : 0.01)) {
            return new Plan(allowed, 0, movements, "rebuilt");
        }
        return new Plan(allowed, 0, movements, RAISES.isIn(allowed) && dice.chance(0.2) ? "fatal" : "scene");
    }
}
