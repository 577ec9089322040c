package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Names;
import java.util.Set;

/** What Python's built-in functions and the methods of its plain types do with their arguments. */
public final class Words {
    /** Functions whose result is a number or a string, and which keep and change nothing. */
    public static final Set<String> SCALAR_FUNCTIONS =
            Names.setOf("len str int float bool repr ascii abs round ord chr hex bin oct format any all");

    /** Functions that return a new collection of their argument's items. */
    public static final Set<String> COLLECTORS = Names.setOf("list tuple sorted set frozenset");

    /** Functions that take every item of their first argument before they return. */
    public static final Set<String> CONSUMERS = Names.setOf("list tuple sorted set frozenset dict sum min max");

    /** Methods whose result is a number or a string, and which keep and change nothing. */
    public static final Set<String> SCALAR_METHODS = Names.setOf("""
            lower upper title capitalize casefold swapcase strip lstrip rstrip removeprefix removesuffix replace
            join format zfill center ljust rjust startswith endswith find rfind index rindex count
            isdigit isalpha isalnum isspace islower isupper isnumeric isdecimal is_integer bit_length""");

    /** Methods that return a new collection of strings. */
    public static final Set<String> SPLITTERS = Names.setOf("split rsplit splitlines partition rpartition");

    private Words() {}
}
