package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** The shortest choices between calls and flags, in each statement that makes one, and choices that a builtin makes. */
final class Decisions {
    private Decisions() {}

    static void define(Grammar g) {
        g.rule("recipe").add("decided", 5, "#decided", NESTED).add("ranked", 1.2, "#ranked", NESTED);
        g.rule("decided")
                .add("assigned", 5, "$r = #decision")
                .add("tested", 2.5, """
                        if #decision:
                            #($x = #int|$x = #settled|#trace)
                        """)
                .add("returned", 1, """
                        def $f():
                            return #decision
                        $r = $f()
                        """)
                .add("asserted", 1.5, """
                        try:
                            assert #(#verdict|#verdict|#decision)#(|, 'no')
                        except #(AssertionError|Exception) as $e:
                            $x = $e
                        """, RAISES);
        g.rule("fatal").add("assertion", 1.5, "assert #verdict#(|, 'no')", RAISES, NESTED);
        g.detail("decision")
                .add("default", 3, "#answer or #(0|#int|#flag|#answer)")
                .add("guarded", 3, "#flag #(and|and|or) #answer")
                .add("both", 2.5, "#(#answer|#verdict) #(and|and|or) #flag")
                .add("either", 2.5, "#(#echo(#int) if #flag else #echo(#int)|#answer if #flag else #(#answer|None))")
                .add("by-answer", 1, "#int if #verdict else #answer");
        g.detail("answer")
                .add("truthy", 5, "#settled")
                .add("falsy", 1, "#echo(#falsy)")
                .add("write", 1.5, "#incr('k')");
        g.detail("verdict").add("compared", 1, "#(#settled|#settled|#incr('k')) #(> 0|< 0|== 0)");
        g.detail("flag").add("variable", 1, """
                $v = #(True|#int|#falsy|#falsy)
                ---
                $v
                """);
        // Some of the keys tie.
        g.rule("ranked")
                .add("best", 1, "$r = #(min|max)([2, 3, 1, 0], key=lambda $p: #echo($p) // 2)")
                .add("sorted", 1, "$r = sorted([2, 3, 1], key=lambda $p: #echo($p) // 2#(|, reverse=True))")
                .add("alike", 1, "$r = #(min|max|sorted)(['a', 'b'], key=lambda $p: #get($p))")
                .add("alike-reversed", 0.5, "$r = sorted(['a', 'b'], key=lambda $p: #get($p), reverse=True)");
    }
}
