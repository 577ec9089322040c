package dev.plmcheck.generators.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Something about a piece of Python that a pass may refuse, or that a program or a place may rule out. */
public enum Trait {
    // Syntax, which Lexicon reads off a template.
    IF,
    TRY,
    FINALLY,
    FOR,
    WHILE,
    JUMP,
    WITH,
    MATCH,
    DEF,
    CLASS,
    LAMBDA,
    YIELD,
    ASYNC,
    DECORATOR,
    GLOBAL,
    DEL,
    IMPORT,
    RAISE,
    ASSERT,
    PASS,
    WALRUS,
    AUGMENTED,
    ANNOTATED,
    UNPACKING,
    ITEM_STORE,
    COMPREHENSION,
    CONDITIONAL,
    SHORT_CIRCUIT,
    OPERATOR,
    DISPLAY,
    SUBSCRIPT,
    ATTRIBUTE,
    F_STRING,
    STAR,
    CALL,
    METHOD,
    PRINT,
    /** Makes an object that runs code when it is merely used: an iterator, a generator expression, a type. */
    LIVE_OBJECT,

    // How a tool is called.
    BY_STRING,
    BY_ATTRIBUTE,
    BY_NAME,
    KEYWORD,
    POSITIONAL,
    DOTTED,
    MULTI_LINE,
    WRITE,
    /** A call whose result is ignored. */
    BARE,
    /** A call inside a larger expression, or in a statement other than an assignment. */
    NESTED,
    /** A call with an argument that is more than a name or a constant. */
    COMPUTED,
    /** A tool used as a value, or named by a variable. */
    INDIRECT,

    /** Raises although no tool is made to fail, which hides needless early calls from the oracle. */
    RAISES,
    SHADOWING,
    REFLECTION,
    DOCSTRINGS,
    LINE_NUMBERS,
    /** Imports a module that takes GraalPy long to load. */
    SLOW_IMPORT,
    PYTHON_312,

    // Places. A feature with one of these fits only there.
    IN_LOOP,
    IN_FUNCTION,
    AT_MODULE,
    SHALLOW;

    public static final List<Trait> ALL = List.of(values());
    public static final long PLACES = mask(IN_LOOP, IN_FUNCTION, AT_MODULE, SHALLOW);
    public static final long SPELLINGS = mask(BY_STRING, BY_ATTRIBUTE, BY_NAME);
    public static final long STYLES = mask(KEYWORD, POSITIONAL);

    private final String tag = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** Sets of traits are bit masks, because every choice of a feature tests one. */
    public static long mask(Trait... traits) {
        long mask = 0;
        for (Trait trait : traits) {
            mask |= trait.bit();
        }
        return mask;
    }

    public static List<Trait> in(long mask) {
        List<Trait> traits = new ArrayList<>();
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            traits.add(ALL.get(Long.numberOfTrailingZeros(rest)));
        }
        return traits;
    }

    /** The traits whose tags are among these. */
    public static long tagged(Set<String> tags) {
        long mask = 0;
        for (Trait trait : ALL) {
            mask |= tags.contains(trait.tag()) ? trait.bit() : 0;
        }
        return mask;
    }

    @SuppressWarnings("EnumOrdinal") // Masks are never stored.
    public long bit() {
        return 1L << ordinal();
    }

    public boolean isIn(long mask) {
        return (mask & bit()) != 0;
    }

    /** The name under which a program lists this trait among its features. */
    public String tag() {
        return this == PYTHON_312 ? "3.12" : tag;
    }
}
