package dev.plmcheck.pass.analysis;

import java.util.Set;

/** What Python's built-in functions and the methods of its plain types do with their arguments. */
public final class Words {
    /** Functions whose result is a number or a string, and which keep and change nothing. */
    public static final Set<String> SCALAR_FUNCTIONS =
            of("len str int float bool repr ascii abs round ord chr hex bin oct format any all");

    /** Functions that return a new collection of their argument's items. */
    public static final Set<String> COLLECTORS = of("list tuple sorted set frozenset");

    /** Functions that take every item of their first argument before they return. */
    public static final Set<String> CONSUMERS = of("list tuple sorted set frozenset dict sum min max");

    /** Methods whose result is a number or a string, and which keep and change nothing. */
    public static final Set<String> SCALAR_METHODS = of("""
            lower upper title capitalize casefold swapcase strip lstrip rstrip removeprefix removesuffix replace
            join format zfill center ljust rjust startswith endswith find rfind index rindex count
            isdigit isalpha isalnum isspace islower isupper isnumeric isdecimal is_integer bit_length""");

    /** Methods that return a new collection of strings. */
    public static final Set<String> SPLITTERS = of("split rsplit splitlines partition rpartition");

    /** Every built-in name that a function of the program's might share. */
    static final Set<String> BUILTINS = of("""
            abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
            copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr
            globals hasattr hash help hex id input int isinstance issubclass iter len license list locals map max
            memoryview min next object oct open ord pow print property quit range repr reversed round set setattr
            slice sorted staticmethod str sum super tuple type vars zip inputs""");

    private Words() {}

    /** The words of a text. */
    public static Set<String> of(String words) {
        return Set.of(words.split("\\s+"));
    }

    /** The first part of a dotted name. */
    static String root(String dotted) {
        int dot = dotted.indexOf('.');
        return dot < 0 ? dotted : dotted.substring(0, dot);
    }
}
