package dev.plmcheck.oracle;

import java.util.List;
import java.util.function.BiFunction;

/** One way in which two runs can differ. {@code differences} is empty when they don't. */
record Comparison(Facet facet, BiFunction<Observation, Observation, List<Fact>> differences) {
    /** Causes come before their consequences, since the first that differs names the finding. */
    static final List<Comparison> ALL = List.of(
            new Comparison(Facet.PROTOCOL, Calls::misusedHandles),
            new Comparison(Facet.MUTATION, Errors::stateOnArrival),
            new Comparison(Facet.EXCEPTION, Errors::uncaught),
            new Comparison(Facet.EXCEPTION, Errors::fromTools),
            new Comparison(Facet.VALUE, Values::atTheEnd),
            new Comparison(Facet.EFFECT, Effects::log),
            new Comparison(Facet.EFFECT, Effects::finalState),
            new Comparison(Facet.PROTOCOL, Calls::extraClaims),
            new Comparison(Facet.SPECULATION, Calls::discarded));
}
