package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** Stock loops that begin with their call: each thing to go over, with each thing to do next. */
final class Walks {
    private Walks() {}

    static void define(Grammar g) {
        headers(g);
        turns(g);
        mishaps(g);
    }

    private static void headers(Grammar g) {
        g.rule("walked")
                .add("items", 6, """
                        for $i in #stock:
                            $x = #fetch($i)
                            #sequel($x|$i)
                        """)
                .add("numbered", 2, """
                        for $j, $i in enumerate(#stock#(|, 1|, start=1)):
                            $x = #fetch($i)
                            #(|print($j, $x)|#sequel($x|$j))
                        """)
                .add("zipped", 2, """
                        for $i, $j in zip(#([#int, #int, #int]|#stock), #([#int]|#stock)):
                            $x = #fetch(#($i|$i|$j))
                            #(|#sequel($x|$j))
                        """)
                .add("indexed", 1.5, """
                        $v = #([#int, #int]|[#int, #int]|{0: #int, 1: #int})
                        for $i in range(#(len($v)|len($v)|1, len($v)|len($v) - 1)):
                            $x = #fetch($v[$i])
                            #(|#sequel($x|$i))
                        """, COMPUTED)
                .add("rearranged", 2, """
                        $v = [#int, #int, 1]
                        for $i in #(reversed($v)|sorted($v)|$v[1:]|$v[::2]|$v[::-1]|$v[:-1]|set($v)):
                            $x = #fetch($i)
                            #(|#sequel($x|$i))
                        """)
                .add("entries", 1.5, """
                        $v = {1: #int, 2: #int}
                        for $i, $j in $v.items():
                            $x = #fetch(#($i|$i|$j))
                            #(#sequel($x|$j)|$v[2] = $x)
                        """)
                .add("of-variables", 1, """
                        $v = #int
                        for $i in [#int, $v]:
                            $v #(=|+=) #fetch($i)
                        """, NESTED)
                .add("work-list", 1.5, """
                        $v = [#int, #int]
                        while $v:
                            $i = $v.pop(#(|0))
                            $x = #fetch($i)
                            #(|#observe($x))
                        """);
    }

    private static void turns(Grammar g) {
        // What a turn does with its result $1 and its variable $2.
        g.detail("sequel")
                .add("nothing", 2, "")
                .add("observe", 3, "#observe($1)")
                .add("skip", 3, """
                        if #($1|$1 % 2|$1 > 1):
                            #(continue|continue|break)
                        #(|#observe($1))
                        """)
                .add("ask-again", 1.5, "$y = #fetch(#($1|$2))")
                .add("write", 1.5, "#do(#put($2|$1))")
                .add("closure", 2, "$Log.append(lambda: #($2|$2|$1))");
        g.rule("walked")
                .add("inner-loop", 1, """
                        for $i in #stock:
                            $x = [#fetch($i) #(+|*) $j for $j in #((1, 2)|[1, 2]|[])]
                        """, NESTED)
                .add("first-turn-differs", 1, """
                        $v = []
                        for $i in #stock:
                            if #($v|$v|not $v):
                                #($v.append(0)|#trace)
                            $v.append(#fetch($i))
                        """, NESTED)
                .add("forgiving", 2.5, """
                        for $i in #stock:
                            try:
                                $x = #fetch($i)
                            except ToolError:
                                #(continue|break|$x = None)
                        #(|else: #do(#call))
                        """);
    }

    /** The loop ends early, and the program goes on with what is left. */
    private static void mishaps(Grammar g) {
        g.rule("walked")
                .add("resumed", 1.5, """
                        $g = #(iter([#int, #int, #int])|($j for $j in [#int, #int, #int]))
                        try:
                            for $i in $g:
                                $x = #fetch($i)
                        except ToolError:
                            $y = list($g)
                        """)
                .add("odd-item", 2, """
                        $v = [#int, #(None|{1}|{1}|'a'), #int]
                        try:
                            #over($v)
                        except TypeError as $e:
                            $x = $e
                        """, RAISES)
                .add("strict", 0.5, """
                        try:
                            for $i, $j in zip([#int, #int], [#int], strict=True):
                                $x = #fetch($i)
                        except ValueError:
                            #trace
                        """, RAISES);
        g.detail("over")
                .add("comprehension", 2, "$x = [#echo($i) for $i in $1]", NESTED)
                .add("loop", 1, """
                        for $i in $1:
                            $x = #echo($i)
                        """)
                .add("guarded", 1.5, """
                        for $i in $1:
                            if $i #(<|>=) 1:
                                continue
                            $x = #(#echo($i)|#settled)
                        """);
    }
}
