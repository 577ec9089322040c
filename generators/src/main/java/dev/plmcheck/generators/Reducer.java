package dev.plmcheck.generators;

import dev.plmcheck.generators.reduction.Cause;
import dev.plmcheck.generators.reduction.Search;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.syntax.Script;
import java.time.Duration;
import java.util.function.Predicate;

/** Makes a failing program as small and as plain as it can be while it still fails. */
public final class Reducer {
    private Reducer() {}

    /**
     * The smallest source found that satisfies the predicate, which {@code source} is taken to do. The predicate is
     * never asked about the same text twice, nor once the limit has passed. Within the limit, the result depends only
     * on its answers.
     */
    public static String reduce(String source, Parser parser, Predicate<String> stillFails, Duration limit) {
        return Search.reduce(source, parser, stillFails, limit);
    }

    /** A key that is equal for programs that differ only in names, constants and how their tool calls are spelled. */
    public static String cause(Script reduced) {
        return Cause.of(reduced);
    }
}
