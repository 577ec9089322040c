package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.SHALLOW;

import dev.plmcheck.generators.grammar.Builder;
import dev.plmcheck.generators.grammar.Grammar;
import java.util.List;

/** The program uses, for its own ends, names that the pass uses too. It always binds them before it reads them. */
final class Clashes {
    private Clashes() {}

    private static final List<String> TEMPORARIES = List.of("_h0", "_h1", "_t0", "_tmp", "_handle", "handle", "_");
    private static final List<String> BUILTINS = List.of("list", "len", "zip", "dict", "tuple", "isinstance", "iter");

    static void define(Grammar g) {
        g.rule("alien").add("name", 1, (b, args) -> pick(b, b.vocabulary().variables(), TEMPORARIES));
        g.rule("builtin").add("name", 1, (b, args) -> pick(b, b.vocabulary().builtins(), BUILTINS));
        g.rule("clashing")
                .add("variable", 4, """
                        $Alien = #int
                        #take(#read)
                        $r = #(#echo($Alien)|$Alien)
                        """)
                .add("several", 2.5, """
                        #alien = #alien = #alien = #int
                        #take(#read)
                        """)
                .add("never-read", 2.5, """
                        #claim(#alien)
                        #take(#read)
                        """)
                .add("parameter", 2, """
                        def $f(#($Alien|*$Alien)):
                            #take(#read)
                            #(|return $Alien)
                        $r = $f(#int)
                        """)
                .add("read-by-callee", 1.5, """
                        $Alien = #int
                        def $f():
                            #take(#read)
                            return $Alien
                        $r = $f()
                        """)
                .add("bound-by-callee", 1, """
                        def $f():
                            global $Alien
                            $Alien = #int
                        $f()
                        #take(#read)
                        """)
                .add("loop-variable", 1, "$r = [#echo($Alien) for $Alien in [#int, #int]]", NESTED)
                .add("around-scene", 2.5, """
                        $Alien = #int
                        #whole
                        """, SHALLOW);
        // Binds $1 with no Name node for it.
        g.rule("claim")
                .add("import", 1, "from math import pi as $1")
                .add("def", 2, """
                        def $1():
                            pass
                        """)
                .add("class", 1, """
                        class $1:
                            pass
                        """)
                .add("capture", 1, """
                        match #int:
                            case $1:
                                pass
                        """);
        g.rule("rebuilt").add("builtin", 1, """
                $Builtin = #int
                #whole
                """);
    }

    private static String pick(Builder b, List<String> learnt, List<String> usual) {
        return b.dice().pickEarly(learnt.isEmpty() || b.dice().chance(0.05) ? usual : learnt);
    }
}
