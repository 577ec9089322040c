package dev.plmcheck.generators;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Palette;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * The endless sequence of programs for one campaign. It learns what the pass rewrites in a few short stages and is then
 * frozen, so that program <i>i</i> depends only on the seed, <i>i</i> and the pass. Immutable and thread-safe.
 */
public final class Programs {
    private static final double MUTANT_SHARE = 0.2;

    /** How many places a campaign may start at in the even spread of features. */
    private static final int TURNS = 1 << 24;

    private final long seed;
    private final Profile profile;
    private final Planner planner;
    private final Palette palette;
    private final Palette baitedPalette;
    private final List<Original> originals;

    /** A program, and what a trial of it teaches about the grammar. A mutant teaches nothing. */
    private record Made(Generated program, Function<Trial, Stream<Lesson>> lessons) {}

    private Programs(long seed, Profile profile, List<Original> originals) {
        this.seed = seed;
        this.profile = profile;
        this.originals = originals;
        planner = new Planner(profile);
        palette = profile.palette(false);
        baitedPalette = profile.palette(true);
    }

    /**
     * The first stage of a campaign.
     *
     * @param passSource the pass file's text, for its identifiers, or ""
     * @param cases the user's own programs on the standard tools, to mutate
     */
    public static Programs start(long seed, String passSource, List<Script> cases) {
        Programs programs = new Programs(seed, Profile.of(Stage.FIRST, passSource), List.of());
        for (Script original : cases) {
            programs = programs.mutating(original, Json.object());
        }
        return programs;
    }

    /** Programs with every kind of feature, which shrink scene by scene. Those tagged "3.12" need that Python. */
    public static Arbitrary<Generated> arbitrary() {
        Programs unaimed = new Programs(0, Profile.of(Stage.FROZEN, ""), List.of());
        return Arbitraries.fromGenerator(
                new Composer(unaimed.palette, dice -> unaimed.planner.plan(0, dice.below(TURNS), dice)));
    }

    /** Also mutates this program, which reads these inputs. */
    public Programs mutating(Script original, JsonNode inputs) {
        List<Original> more = new ArrayList<>(originals);
        more.add(new Original(original, inputs));
        return new Programs(seed, profile, List.copyOf(more));
    }

    public Generated get(long index) {
        return make(index).program();
    }

    private Made make(long index) {
        Dice campaign = new Dice(seed);
        Dice dice = new Dice(campaign.seed() + index);
        Plan plan = planner.plan(index, campaign.below(TURNS) + index, dice);
        if (!originals.isEmpty() && dice.chance(MUTANT_SHARE)) {
            return new Made(dice.pick(originals).mutant(palette, plan, dice), trial -> Stream.empty());
        }
        boolean baited =
                !profile.baits().hits().isEmpty() && dice.chance(profile.baits().share());
        Composer composer = new Composer(baited ? baitedPalette : palette, ignored -> plan);
        Composition composed = composer.next(new Random(dice.seed()));
        return new Made(composed.value(), trial -> Stream.of(composed.lesson(trial, baited)));
    }

    /** The index at which this stage of calibration ends, or {@link Long#MAX_VALUE} once frozen. */
    public long learnsAt() {
        return profile.stage().end;
    }

    /** The next stage, given this stage's trials in the order of their indexes. */
    public Programs learn(List<Trial> trials) {
        List<Lesson> lessons = trials.stream()
                .flatMap(trial -> make(trial.index()).lessons().apply(trial))
                .toList();
        return profile.stage() == Stage.FROZEN ? this : new Programs(seed, profile.plus(trials, lessons), originals);
    }

    /** Leaves out the features and traits with these names, which are those of {@link Generated#features}. */
    public Programs without(Set<String> features) {
        return new Programs(seed, profile.without(features), originals);
    }
}
