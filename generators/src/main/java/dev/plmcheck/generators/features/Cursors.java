package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.IF;
import static dev.plmcheck.generators.grammar.Trait.IN_FUNCTION;

import dev.plmcheck.generators.grammar.Grammar;

/** {@code while} loops that fetch a page each turn, and every way in which a turn proves to be the last. */
final class Cursors {
    private Cursors() {}

    static void define(Grammar g) {
        g.rule("paged").add("here", 5, "#pages").add("in-function", 2, """
                def $f():
                    #pages
                $r = $f()
                """);
        g.rule("pages")
                .add("counted", 6, """
                        $i = 0
                        while $i < 3:
                            $x = #page($i)
                            #(|#detour($i))
                            $i #(+= 1|= $i + 1)
                            #(|#stop($x))
                        """)
                .add("by-result", 1.5, """
                        $v = 2
                        while $v:
                            $v = #echo($v - 1)
                            #(|#stop($v))
                        """)
                .add("flag", 2.5, """
                        $i, $v = 0, True
                        while $v:
                            $x = #page($i)
                            $i += 1
                            $v = $i < 2
                        """)
                .add("flag-in-callee", 1.5, """
                        $v = True
                        def $f():
                            global $v
                            $v = False
                        while $v:
                            $x = #page(0)
                            $f()
                        """, AT_MODULE)
                .add("work-list", 2, """
                        $v = [#int, #int]
                        while #($v|$v|len($v) > 0):
                            $x = #page(#(0|$v))
                            #($v.pop()|del $v[0]|$v = $v[1:])
                        """)
                .add("endless", 1.5, """
                        $i = 0
                        while True:
                            $x = #page($i)
                            $i += 1
                            if $i > 1:
                                break
                        """);
        g.detail("page").add("cursor", 3, "#echo($1)").add("fixed", 2, "#(#lookup(#price)|#get('k'))");
        // Goes on to the next turn early.
        g.rule("detour").add("continue", 1, """
                if $1 == 1:
                    $1 = 2
                    continue
                """);
        g.rule("stop")
                .add("break", 2, "if $1: break", IF)
                .add("return", 6, "if $1: return $1", IF, IN_FUNCTION)
                .add("write", 1, "#do(#change('k'))")
                .add("effect", 1, "#effect");
    }
}
