package dev.plmcheck.generators;

import static dev.plmcheck.generators.grammar.Trait.RAISES;
import static dev.plmcheck.generators.grammar.Trait.REFLECTION;
import static dev.plmcheck.generators.grammar.Trait.SHADOWING;

import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Trait;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Decides what each program may hold: mostly what the pass admits, and at times one step past that. */
final class Planner {
    /** The little that even the narrowest pass is likely to admit. */
    private static final long CORE =
            Trait.mask(Trait.IF, Trait.TRY, Trait.OPERATOR, Trait.SUBSCRIPT, Trait.DISPLAY, Trait.WRITE, RAISES);

    /** What a pass that goes by kinds of statement and by calls has no cause to refuse. */
    private static final long MILD = Trait.mask(
            Trait.FINALLY,
            Trait.PASS,
            Trait.AUGMENTED,
            Trait.UNPACKING,
            Trait.ITEM_STORE,
            Trait.CONDITIONAL,
            Trait.SHORT_CIRCUIT,
            Trait.ATTRIBUTE,
            Trait.F_STRING,
            Trait.STAR,
            Trait.DOTTED,
            Trait.MULTI_LINE,
            Trait.NESTED,
            Trait.COMPUTED);

    /** A pass may be bolder when a program has no objects or generators of its own, and more so with no functions. */
    private static final long HOOKS =
            Trait.mask(Trait.CLASS, Trait.YIELD, Trait.ASYNC, Trait.LIVE_OBJECT, Trait.INDIRECT);

    private static final long CODE = HOOKS | Trait.mask(Trait.DEF, Trait.LAMBDA, Trait.COMPREHENSION, Trait.CALL);
    private static final List<Long> ABSTENTIONS = List.of(0L, 0L, 0L, 0L, 0L, HOOKS, HOOKS | Trait.IMPORT.bit(), CODE);

    private static final long BINDERS = Trait.mask(
            Trait.DEF, Trait.CLASS, Trait.IMPORT, Trait.LAMBDA, Trait.MATCH, Trait.WITH, Trait.CALL, Trait.STAR);

    /** Each spelling in each style, the commonest first and most often. */
    private static final List<Long> FORMS = List.of(
            Trait.mask(Trait.BY_STRING, Trait.KEYWORD),
            Trait.mask(Trait.BY_STRING, Trait.KEYWORD),
            Trait.mask(Trait.BY_STRING, Trait.POSITIONAL),
            Trait.mask(Trait.BY_NAME, Trait.POSITIONAL),
            Trait.mask(Trait.BY_ATTRIBUTE, Trait.KEYWORD),
            Trait.mask(Trait.BY_NAME, Trait.KEYWORD),
            Trait.mask(Trait.BY_ATTRIBUTE, Trait.POSITIONAL));

    private static final double LEFT_OUT = 0.015;
    private static final double RAISING_SHARE = 0.4;
    private static final double EVEN = 0.45;

    private final Profile profile;
    private final long possible;
    private final long doubtful;
    private final boolean readsBuiltins;
    private final Map<Trait, Double> hopes;

    Planner(Profile profile) {
        this.profile = profile;
        possible = profile.possible();
        doubtful = profile.doubtful();
        readsBuiltins = !profile.identifiers().vocabulary().builtins().isEmpty();
        hopes = profile.admissions().hopes(trait -> trait.isIn(CORE) ? 0.9 : trait.isIn(MILD) ? 0.8 : 0.5);
    }

    /** For the program at this index, which takes this turn in the spread of features. */
    Plan plan(long index, long turn, Dice dice) {
        boolean early = index < Stage.SECOND.end;
        if (!profile.admissions().anyChanged() && (index % 5 == 1 || (early && index % 5 == 3))) {
            return plan(narrow(index * 2 / 5, dice), 0, ending("scene", dice), turn);
        }
        // A pass that waits for a rare pattern seems to refuse nearly every trait, and would never be shown them again.
        long avoided = profile.admissions().isExplained() || dice.chance(0.5) ? doubtful : 0;
        // A pass may refuse a program for one shadowing or one reflection, so a second would hide behind the first.
        boolean sparing = profile.stage() == Stage.FIRST || profile.isFussy();
        int shadowEvery = sparing ? 10 : 6;
        int reflectEvery = sparing ? 24 : 12;
        if (turn % shadowEvery == 0) {
            // A trait may be in doubt only for the company that it kept, so now and then a binder is tried regardless.
            long licence = dice.chance(0.35) ? BINDERS & possible : 0;
            return plan(
                    ~avoided & ~REFLECTION.bit(), 0, new Plan.Ending("shadowed", turn / shadowEvery, licence), turn);
        } else if (turn % reflectEvery == 3) {
            return plan(~avoided & ~SHADOWING.bit(), 0, new Plan.Ending("reflected", turn / reflectEvery), turn);
        }
        long allowed = ~avoided & ~Trait.mask(SHADOWING, REFLECTION) & swarm(dice);
        if (avoided != 0 && dice.chance(profile.stage().probes)) {
            return probe(allowed, turn, dice);
        } else if (dice.chance(readsBuiltins ? 0.15 : 0.01)) {
            return plan(allowed, 0, ending("rebuilt", dice), turn);
        }
        return plan(allowed, 0, ending(RAISES.isIn(allowed) && dice.chance(0.35) ? "fatal" : "scene", dice), turn);
    }

    private Plan plan(long allowed, long favoured, Plan.Ending ending, long turn) {
        return new Plan(allowed & possible, favoured, profile.movements(), ending, turn);
    }

    private static Plan.Ending ending(String rule, Dice dice) {
        return new Plan.Ending(rule, dice.below(Integer.MAX_VALUE));
    }

    /** The nth program for a pass that may refuse nearly everything. Each has one spelling and one style. */
    private long narrow(long nth, Dice dice) {
        long form = FORMS.get((int) (nth % FORMS.size()));
        if (nth < FORMS.size()) {
            return form | CORE | (nth == 0 ? MILD : 0);
        }
        return form | (dice.chance(0.5) ? CORE & dice.seed() : CORE);
    }

    /** Each program goes without some traits, so that none can make the pass cautious in all of them. */
    private static long swarm(Dice dice) {
        long kept = Trait.SPELLINGS | Trait.STYLES;
        for (Trait trait : Trait.ALL) {
            kept |= dice.chance(trait == RAISES ? RAISING_SHARE : 1 - LEFT_OUT) ? trait.bit() : 0;
        }
        return kept & ~dice.pick(ABSTENTIONS);
    }

    /** A group test: a program with as many doubtful traits as leave it an even chance of being admitted. */
    private Plan probe(long allowed, long turn, Dice dice) {
        Map<Trait, Double> bids = new EnumMap<>(Trait.class);
        hopes.forEach((trait, hope) -> bids.put(trait, Math.pow(dice.fraction(), 1 / hope)));
        long lead = 0;
        long group = 0;
        double chance = 1;
        for (Trait trait : bids.keySet().stream()
                .sorted(Comparator.comparing(bids::get).reversed())
                .toList()) {
            double hope = hopes.getOrDefault(trait, 0.0);
            lead = lead == 0 ? trait.bit() : lead;
            if (group == 0 || chance * hope >= EVEN) {
                group |= trait.bit();
                chance *= hope;
            }
        }
        return plan(allowed | group | companions(lead), lead, ending("scene", dice), turn);
    }

    /** The traits without which next to no feature has this one: a function has to be called. */
    private static long companions(long trait) {
        long calling = Trait.mask(Trait.DEF, Trait.CALL);
        if ((trait & Trait.mask(Trait.CLASS, Trait.WITH, Trait.ASYNC)) != 0) {
            return calling | Trait.mask(Trait.CLASS, Trait.ATTRIBUTE, Trait.STAR, Trait.PASS);
        } else if ((trait & Trait.mask(Trait.DEF, Trait.YIELD, Trait.GLOBAL, Trait.DECORATOR)) != 0) {
            return calling;
        }
        return Trait.LAMBDA.isIn(trait) ? Trait.CALL.bit() : Trait.JUMP.isIn(trait) ? Trait.FOR.bit() : 0;
    }
}
