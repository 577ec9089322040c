package dev.plmcheck.syntax;

import java.util.Set;

/** The functions and types in lower case that Python gives every program. */
public final class Builtins {
    private static final Set<String> SELF_CONTAINED = Names.setOf("""
            abs aiter all anext any ascii bin bool bytearray bytes callable chr classmethod compile complex delattr
            dict dir divmod enumerate eval exec filter float format frozenset getattr globals hasattr hash hex id int
            isinstance issubclass iter len list locals map max memoryview min next object oct ord pow print property
            range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip""");
    private static final Set<String> OUTWARD = Names.setOf("breakpoint exit help input open quit");

    private Builtins() {}

    public static boolean has(String name) {
        return isSelfContained(name) || OUTWARD.contains(name);
    }

    /** Whether it is one that needs no file, user or process. */
    public static boolean isSelfContained(String name) {
        return SELF_CONTAINED.contains(name);
    }
}
