package dev.plmcheck.oracle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.host.Failure;
import dev.plmcheck.host.Trace;
import dev.plmcheck.host.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The worlds still to try. Each world that has been run suggests the next ones: other inputs, one more failure among
 * the calls that it reached, one more race swapped. The simplest come first, and ties are broken by the seed.
 */
final class Worlds {
    /** A failure of a call that no other world reached is as telling as a first failure; a mere pair, less so. */
    private static final int STEP = 2;

    private static final int REPEAT = 4;
    private static final int TWIN = 3;

    /** Two failures go together freely. A third must be of a call that only the first two reach. */
    private static final int FREE_FAILURES = 2;

    /** A program that makes very many calls is tried in fewer worlds: those in which it makes about this many. */
    private static final int MAX_CALLS = 30_000;

    private static final int FEWEST_WORLDS = 8;
    private static final int SCATTERED_CUTS = 8;
    private static final int BYTES_ONE_BY_ONE = 512;

    /** {@code nextInput} is the first input that worlds derived from this one may vary, so that none is made twice. */
    private record Candidate(double rank, int tie, int nextInput, Supplier<World> world) {}

    private record Identity(JsonNode inputs, Set<Failure> failures, List<Integer> swaps, List<Integer> cuts) {}

    private final Exploration exploration;
    private final List<String> inputs;
    private final SplittableRandom random;
    private final PriorityQueue<Candidate> queue =
            new PriorityQueue<>(Comparator.comparingDouble(Candidate::rank).thenComparingInt(Candidate::tie));
    private final Set<Identity> tried = new HashSet<>();
    private final Set<Failure> reached = new HashSet<>();
    private Candidate current;
    private long calls;
    private boolean sampled;

    Worlds(Exploration exploration, int streamedBytes) {
        this.exploration = exploration;
        inputs = exploration.variedInputs().stream().sorted().toList();
        random = new SplittableRandom(exploration.seed());
        current = new Candidate(0, 0, 0, () -> World.of(exploration.first().inputs()));
        queue.add(current);
        queue.add(new Candidate(0, 1, 0, exploration::first));
        if (streamedBytes > 1) {
            offerCuts(streamedBytes);
        }
    }

    /** The next world, or null when there are no more or enough have been tried. */
    @Nullable
    World next() {
        while (!queue.isEmpty()) {
            current = queue.remove();
            World world = current.world().get();
            if (tried.add(new Identity(world.inputs(), Set.copyOf(world.failures()), world.swaps(), world.cuts()))) {
                sampled = tried.size() > exploration.maxWorlds() || (calls > MAX_CALLS && tried.size() > FEWEST_WORLDS);
                return sampled ? null : world;
            }
        }
        return null;
    }

    /** Whether some worlds were left untried. */
    boolean sampled() {
        return sampled;
    }

    /** Adds the worlds that the runs in the latest one suggest. */
    void branch(World world, Trace plain, Trace rewritten) {
        calls += plain.calls().size();
        if (world.swaps().size() < exploration.maxSwaps()) {
            int from = world.swaps().isEmpty()
                    ? 0
                    : world.swaps().get(world.swaps().size() - 1) + 1;
            for (int i = from; i < rewritten.races().size(); i++) {
                int race = i;
                offer(STEP, inputs.size(), () -> world.swapping(race));
            }
        }
        if (world.swaps().isEmpty() && world.failures().size() < exploration.maxFailures()) {
            // A write fails much alike before and after it applies, so one of the two waits. A small sample may hold
            // either.
            boolean appliedWaits = !exploration.scattered() || random.nextBoolean();
            for (Failure failure : untried(world, plain, rewritten)) {
                boolean fresh = reached.add(failure);
                if (fresh || world.failures().size() < FREE_FAILURES) {
                    int wait = failure instanceof Failure.Write write && write.applied() == appliedWaits ? TWIN : 0;
                    offer((fresh ? STEP : REPEAT) + wait, inputs.size(), () -> world.failing(failure));
                }
            }
        }
        if (world.swaps().isEmpty() && world.failures().isEmpty()) {
            for (int i = current.nextInput(); i < inputs.size(); i++) {
                for (JsonNode variant : Inputs.varying(world.inputs(), inputs.get(i))) {
                    offer(current.rank() == 0 ? STEP : REPEAT, i + 1, () -> world.withInputs(variant));
                }
            }
        }
    }

    /** The plain run's calls after its last injected failure, and any that only the rewritten run waited for. */
    private static List<Failure> untried(World world, Trace plain, Trace rewritten) {
        List<Failure> failures = new ArrayList<>();
        for (Failure failure : plain.couldFail()) {
            if (world.failures().contains(failure)) {
                failures.clear();
            } else {
                failures.add(failure);
            }
        }
        if (!rewritten.couldFail().equals(plain.couldFail())) {
            Set<Failure> known = new HashSet<>(plain.couldFail());
            known.addAll(world.failures());
            rewritten.couldFail().stream()
                    .filter(failure -> !known.contains(failure))
                    .forEach(failures::add);
        }
        return failures;
    }

    /** The source cut in two, in a few places, and between every two bytes of its beginning. */
    private void offerCuts(int bytes) {
        World whole = World.of(exploration.first().inputs());
        for (IntStream cuts : List.of(
                random.ints(1, 1, bytes),
                random.ints(SCATTERED_CUTS, 1, bytes),
                IntStream.range(1, Math.min(bytes, BYTES_ONE_BY_ONE)))) {
            World cut = whole.cutAt(cuts.sorted().distinct().boxed().toList());
            offer(STEP, inputs.size(), () -> cut);
        }
    }

    private void offer(int cost, int nextInput, Supplier<World> world) {
        double step = exploration.scattered() ? cost * (1 - random.nextDouble()) : cost;
        queue.add(new Candidate(current.rank() + step, random.nextInt(), nextInput, world));
    }
}
