package dev.plmcheck.generators;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * The endless sequence of programs for one campaign. It learns what the pass rewrites in a few short stages and is then
 * frozen, so that program <i>i</i> depends only on the seed, <i>i</i> and the pass. Immutable and thread-safe.
 */
public final class Programs {
    private static final long[] STAGE_ENDS = {8, 20, 44, 88, 160, Long.MAX_VALUE};
    private static final double MUTANT_SHARE = 0.2;

    private final long seed;
    private final int stage;
    private final Profile profile;
    private final List<Original> originals;

    private Programs(long seed, int stage, Profile profile, List<Original> originals) {
        this.seed = seed;
        this.stage = stage;
        this.profile = profile;
        this.originals = originals;
    }

    /**
     * @param passSource the pass file's text, for its identifiers, or ""
     * @param cases the user's own programs on the standard tools, to mutate
     */
    public static Programs start(long seed, String passSource, List<Script> cases) {
        Programs programs = new Programs(seed, 0, Profile.of(passSource), List.of());
        for (Script original : cases) {
            programs = programs.mutating(original, Json.object());
        }
        return programs;
    }

    /** Programs with every kind of feature, which shrink scene by scene. Those tagged "3.12" need that Python. */
    public static Arbitrary<Generated> arbitrary() {
        Profile profile = Profile.of("");
        return Arbitraries.fromGenerator(new Composer(profile.palette(), dice -> profile.plan(Phase.UNAIMED, 0, dice)));
    }

    /** Also mutates this program, which reads these inputs. */
    public Programs mutating(Script original, JsonNode inputs) {
        List<Original> more = new ArrayList<>(originals);
        more.add(new Original(original, inputs));
        return new Programs(seed, stage, profile, List.copyOf(more));
    }

    public Generated get(long index) {
        // Neighbouring seeds give Random alike first values, so the seed is scrambled first.
        Dice dice = new Dice(new Dice(seed).seed() + index);
        Phase phase = learnsAt() == Long.MAX_VALUE ? Phase.FROZEN : stage == 0 ? Phase.FIRST : Phase.CALIBRATING;
        Plan plan = profile.plan(phase, index, dice);
        if (!originals.isEmpty() && dice.chance(MUTANT_SHARE)) {
            return dice.pick(originals).mutant(profile.palette(), plan, dice);
        }
        return new Composer(profile.palette(), ignored -> plan)
                .next(new Random(dice.seed()))
                .value();
    }

    /** The index at which this stage of calibration ends, or {@link Long#MAX_VALUE} once frozen. */
    public long learnsAt() {
        return STAGE_ENDS[stage];
    }

    /** The next stage, given this stage's trials in the order of their indexes. */
    public Programs learn(List<Trial> trials) {
        return learnsAt() == Long.MAX_VALUE ? this : new Programs(seed, stage + 1, profile.plus(trials), originals);
    }

    /** Leaves out the features and traits with these names, which are those of {@link Generated#features}. */
    public Programs without(Set<String> features) {
        return new Programs(seed, stage, profile.without(features), originals);
    }
}
