package dev.plmcheck.oracle;

import dev.plmcheck.host.Call;
import dev.plmcheck.host.World;
import java.util.List;

/**
 * How the two runs of one program differ in one world.
 *
 * @param circumstances the world in words: what fails, and what takes effect out of turn
 * @param facts what differs, and then what helps to read it
 */
public record Divergence(
        Facet facet,
        World world,
        List<Circumstance> circumstances,
        List<Fact> facts,
        List<Call> sequentialCalls,
        List<Call> rewrittenCalls) {
    /** Something that happens in this world, at a line of the program, or at none if {@code line} is 0. */
    public record Circumstance(int line, String text) {}
}
