package dev.plmcheck.generators.features;

import dev.plmcheck.generators.grammar.Grammar;
import java.util.List;

/** The grammar of generated programs. A new chapter of features is one class and one line here. */
public final class Python {
    public static final Grammar GRAMMAR = new Grammar(List.of(
            Scenes::define,
            Essentials::define,
            Values::define,
            Calls::define,
            Indirections::define,
            Sites::define,
            Bindings::define,
            Mutations::define,
            Orderings::define,
            Uses::define,
            Guards::define,
            Loops::define,
            Handlers::define,
            Positions::define,
            Arguments::define,
            Errors::define,
            Repeats::define,
            Batches::define,
            Scopes::define,
            Suspensions::define,
            Shadows::define,
            Clashes::define,
            Exposures::define,
            Oddities::define,
            Idioms::define,
            Neighbours::define,
            Lowerings::define,
            Redundancies::define,
            Imports::define,
            Medleys::define,
            Formulas::define,
            Cursors::define,
            Forks::define,
            Recipes::define,
            Walks::define,
            Routines::define,
            Decisions::define));

    private Python() {}
}
