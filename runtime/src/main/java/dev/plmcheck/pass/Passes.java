package dev.plmcheck.pass;

import dev.plmcheck.pass.ado.Arrangement;
import dev.plmcheck.pass.ahead.Lookahead;
import dev.plmcheck.pass.ahead.Strategy;
import dev.plmcheck.pass.futures.Futures;
import dev.plmcheck.pass.prefix.Prefix;
import dev.plmcheck.pass.split.Split;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The built-in passes. */
public final class Passes {
    /** A built-in pass, with what it does in one line. */
    public record BuiltIn(String name, String summary, Supplier<Pass> pass) {}

    public static final List<BuiltIn> ALL = List.of(
            new BuiltIn(
                    "plm",
                    "Starts each read as soon as it is sure to be made, also in loops and functions",
                    () -> new Lookahead(Strategy.DATAFLOW)),
            new BuiltIn("prefix", "Starts the opening reads while the source is still arriving", Prefix::new),
            new BuiltIn(
                    "split",
                    "Splits reads into submit and materialize, hoists the one and sinks the other",
                    () -> new Split(true, true)),
            new BuiltIn("split-hoist", "As split, but only hoists", () -> new Split(true, false)),
            new BuiltIn("split-sink", "As split, but only sinks", () -> new Split(false, true)),
            new BuiltIn(
                    "ado",
                    "ApplicativeDo: runs a block's reads in the fewest batches that keep their order",
                    () -> new Lookahead(Arrangement.OPTIMAL)),
            new BuiltIn("ado-greedy", "As ado, with GHC's heuristic", () -> new Lookahead(Arrangement.GREEDY)),
            new BuiltIn("futures", "APPL's lazy proxies; not equivalent to sequential Python", Futures::new));

    private Passes() {}

    public static List<String> names() {
        return ALL.stream().map(BuiltIn::name).toList();
    }

    public static Optional<Pass> named(String name) {
        return ALL.stream()
                .filter(builtIn -> builtIn.name().equals(name))
                .findFirst()
                .map(builtIn -> builtIn.pass().get());
    }
}
