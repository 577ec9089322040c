package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Draft;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** A program with the seeds of its scenes. It shrinks by losing a scene, or a scene's later choices. */
final class Composition implements Shrinkable<Generated> {
    private record Scene(String rule, long seed, double aim, int detail) {
        Scene withDetail(int choices) {
            return new Scene(rule, seed, aim, choices);
        }
    }

    private final Plan plan;
    private final Draft blank;
    private final Draft draft;
    private final List<Scene> scenes;

    Composition(Plan plan, Draft blank) {
        this(plan, blank, blank, List.of());
    }

    private Composition(Plan plan, Draft blank, Draft draft, List<Scene> scenes) {
        this.plan = plan;
        this.blank = blank;
        this.draft = draft;
        this.scenes = scenes;
    }

    Lesson lesson(Trial trial, boolean baited) {
        return new Lesson(trial, draft.tags(), draft.scenes(), baited);
    }

    int length() {
        return draft.length();
    }

    boolean hasFavoured() {
        return draft.hasFavoured();
    }

    /** With one more scene; or this very one, if the scene leads nowhere or makes the program too long. */
    Composition plus(String rule, long seed, double aim, int mostLines) {
        Composition longer = plus(new Scene(rule, seed, aim, Integer.MAX_VALUE));
        return longer.length() <= mostLines ? longer : this;
    }

    private Composition plus(Scene scene) {
        long allowed = plan.forScene(new Dice(~scene.seed()))
                | (scene.rule().equals(plan.ending().rule()) ? plan.ending().licence() : 0);
        Dice dice = new Dice(scene.seed(), scene.aim(), scene.detail());
        return draft.plus(scene.rule(), allowed, dice)
                .map(next -> {
                    List<Scene> more = new ArrayList<>(scenes);
                    more.add(scene.withDetail(dice.thrown()));
                    return new Composition(plan, blank, next, more);
                })
                .orElse(this);
    }

    @Override
    public Generated value() {
        String source = draft.source();
        return new Generated(source, Inputs.mentionedIn(source), Set.copyOf(draft.tags()));
    }

    @Override
    public Stream<Shrinkable<Generated>> shrink() {
        Stream<List<Scene>> alone = scenes.stream().map(List::of);
        Stream<List<Scene>> fewer = places().map(i -> replacing(i, List.of()));
        Stream<List<Scene>> plainer = places().flatMap(i -> {
            Scene scene = scenes.get(i);
            return IntStream.range(0, scene.detail())
                    .mapToObj(detail -> replacing(i, List.of(scene.withDetail(detail))));
        });
        return Stream.concat(alone, Stream.concat(fewer, plainer))
                .map(this::recomposed)
                .filter(smaller -> smaller.length() > 0 && smaller.compareTo(this) < 0)
                .map(smaller -> smaller);
    }

    @Override
    public ShrinkingDistance distance() {
        return ShrinkingDistance.of(
                length(), scenes.stream().mapToLong(Scene::detail).sum());
    }

    private Stream<Integer> places() {
        return IntStream.range(0, scenes.size()).boxed();
    }

    private List<Scene> replacing(int index, List<Scene> replacement) {
        List<Scene> changed = new ArrayList<>(scenes);
        changed.remove(index);
        changed.addAll(index, replacement);
        return changed;
    }

    private Composition recomposed(List<Scene> wanted) {
        Composition program = new Composition(plan, blank);
        for (Scene scene : wanted) {
            program = program.plus(scene);
        }
        return program;
    }
}
