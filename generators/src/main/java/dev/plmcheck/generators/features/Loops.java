package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.SHALLOW;
import static dev.plmcheck.generators.grammar.Trait.WALRUS;

import dev.plmcheck.generators.grammar.Grammar;

/** Loops and comprehensions over calls, which passes prefetch, unroll or turn into one batch. */
final class Loops {
    private Loops() {}

    static void define(Grammar g) {
        statements(g);
        bodies(g);
        comprehensions(g);
    }

    private static void statements(Grammar g) {
        g.rule("looped")
                .add("for", 12, """
                        for $i in #items:
                            #turn($i)
                        """)
                .add("collect", 2.5, """
                        $r = []
                        for $i in #items:
                            $r.append(#each($i))
                        """, NESTED)
                .add("never", 2, """
                        for $i in #([]|range(0)|()):
                            #take(#call)
                            #(|break)
                        """)
                .add("while-never", 1.5, """
                        $i = 0
                        while $i > 0:
                            #take(#call)
                            $i = 0
                        """)
                .add("while", 2.5, """
                        $i = 0
                        while $i < 2:
                            $i #(+= 1|= $i + 1)
                            #turn($i)
                        """)
                .add("while-counting-after", 1.5, """
                        $i = 0
                        while $i < 2:
                            #take(#each($i))
                            $i += 1
                        """)
                .add("carried", 2, """
                        $v = #int
                        for $i in [0, 1]:
                            $x = #send($v)
                            #($v += 1|$v = #int|$v = $i|$v = #echo($v + 1))
                        """)
                .add("carried-object", 1.5, """
                        $v = [#int, #int]
                        for $i in [0, 1]:
                            $x = #carry($v)
                            #mutate($v)
                        """)
                .add("else", 2, """
                        for $i in #items:
                            #turn($i)
                            #(|break)
                        else:
                            #take(#call)
                        """)
                .add("else-skipped", 1.5, """
                        for $i in [0]:
                            break
                        else:
                            $x = #read
                        """)
                .add("while-else", 1, """
                        while #yes:
                            #simple
                            break
                        else:
                            #take(#call)
                        """)
                .add("list-changes", 1.5, """
                        $v = [1, #int, #int]
                        for $i in $v:
                            #take(#each($i))
                            #($v[-1] = #int|$v.pop()|$v[3:] = [0])
                        """)
                .add("work-list", 1, """
                        $v = [#int, #int]
                        while $v:
                            #take(#echo($v.pop()))
                        """, COMPUTED)
                .add("variable-after", 1.5, """
                        $i = #int
                        for $i in #items:
                            $x = #each($i)
                        $r = #echo($i)
                        """)
                .add("nested", 1.5, """
                        for $i in [1, 2]:
                            for $j in #([3, 4]|range($i)):
                                #turn(#($i|$j|$i * $j))
                        """)
                .add("pairs", 1.5, """
                        for $i, $j in #(enumerate(#items)|zip([1, 2], #items)|{1: #int, 2: #int}.items()):
                            #turn(#($i|$j))
                        """)
                .add("keys", 1.5, """
                        for $i in ['book', #('pen'|'book')]:
                            #take(#(#lookup($i)|#get($i)|#incr($i)))
                        """)
                .add("return", 1.5, """
                        def $f():
                            for $i in #items:
                                $x = #each($i)
                                if $x:
                                    return $x
                        $r = $f()
                        """)
                .add("endless-source", 1, """
                        for $i in iter(lambda: #incr('count'), 9):
                            $x = #each($i)
                            if $i > 1:
                                break
                        """)
                .add("closures", 1, """
                        $v = []
                        for $i in [#int, #int]:
                            $x = #echo($i)
                            $v.append(lambda: #($x|#echo($i)))
                        $r = [$f() for $f in $v]
                        """)
                .add("long", 0.6, "$r = [#echo($i) for $i in range(#(9|17|33))]", NESTED)
                .add("long-for", 0.6, """
                        for $i in range(#(9|17|33)):
                            $x = #echo($i % 11)
                        """);
    }

    private static void bodies(Grammar g) {
        // A call in a loop over $1.
        g.detail("each")
                .add("dependent", 8, "#echo($1)")
                .add("invariant", 2, "#read")
                .add("fresh-object", 1, "#echo([#(0|$1)])")
                .add("read", 1, "#get($1)")
                .add("write", 2, "#(#put(#key|$1)|#incr(#key))")
                .add("loud", 0.7, "#echo($1 + #loud)", COMPUTED);
        g.rule("turn")
                .add("call", 2.5, "#take(#each($1))")
                .add("observed", 2.5, """
                        $x = #each($1)
                        #observe($x)
                        """)
                .add("after-effect", 1.5, """
                        #effect
                        #take(#each($1))
                        """)
                .add("two-calls", 1.5, """
                        $x = #each($1)
                        $y = #(#each($1)|#echo($x))
                        """)
                .add("then-break", 2, """
                        #take(#each($1))
                        if #($1|#test):
                            break
                        """)
                .add("skipped", 1.5, """
                        if $1 % 2:
                            #(continue|break)
                        #take(#each($1))
                        """)
                .add("filtered", 1.5, """
                        if $1 % 2:
                            #take(#each($1))
                        """)
                .add("derived", 1.5, """
                        $v = $1 + 1
                        #take(#each($v))
                        """)
                .add("handled", 1.5, """
                        try:
                            #take(#each($1))
                        except ToolError:
                            #(continue|break|#effect)
                        """)
                .add("accumulated", 1.5, "#own += #echo($1)", NESTED)
                .add("keyed", 1, "$Dict[$1] = #each($1)")
                .add("reads-last-write", 1.5, """
                        #observe(#get('k'))
                        #do(#put('k'|$1))
                        """, NESTED)
                .add("result-mutated", 1, """
                        $x = #echo([0])
                        $x.append($1)
                        """)
                .add("anything", 1.5, "#whole", SHALLOW);
        g.rule("looped").add("variable-rebound", 1.5, """
                for $i in #items:
                    #rebind($i)
                    #take(#echo($i))
                """);
    }

    private static void comprehensions(Grammar g) {
        g.rule("iterable").add("items", 1, (b, args) -> b.writeWithout(WALRUS.bit(), "items"));
        g.rule("comprehended")
                .add("list", 3.5, "$r = [#each($i) for $i in #iterable]")
                .add("filtered", 2.5, "$r = [#each($i) for $i in #iterable if #($i % 2|#no|#loud % 2)]")
                .add(
                        "call-in-filter",
                        4,
                        "$r = [#($i|#each($i)) for $i in #iterable if #(#echo($i % 2)|#call|$i < #read)]")
                .add("dict", 1.5, "$r = {#($i|#echo($i)|#loud): #each($i) for $i in #iterable}")
                .add("set", 1, "$r = {#echo($i) for $i in #iterable}")
                .add(
                        "two-loops",
                        3,
                        "$r = [#each(#($i|$j)) for $i in [1, 2] for $j in #([3, 4]|range($i)|#echo([$i])|#echo([3, 4]))]")
                .add("nested", 1, "$r = [[#each($j) for $j in range($i)] for $i in [1, 2]]")
                .add("conditional", 1.5, "$r = [#each($i) if $i % 2 else 0 for $i in #iterable]")
                .add("with-effect", 1.5, "$r = [#((#loud, #each($i))|(#each($i), #loud)) for $i in #iterable]")
                .add("reads-and-writes", 1.5, "$r = [(#get('k'), #incr('k')) for $i in #iterable]")
                .add("unpacking", 1, "$r = [#echo($j) for $i, $j in [(0, #int), (1, #int)]]")
                .add("walrus", 1, "$r = [($w := #each($i)) for $i in #iterable]")
                .add("hides-variable", 1.5, """
                        $v = #int
                        $r = [#each($v) for $v in #iterable]
                        $s = #($v|#echo($v))
                        """)
                .add("stops-early", 2, "$r = #(any|all|next)(#echo($i) for $i in [#(0, 1|1, 0), #int])")
                .add("consumed", 1.5, "$r = #(sum|list|sorted)(#echo($i) for $i in #iterable)")
                .add("mapped", 1, "$r = #(list|any)(map(lambda $p: #each($p), #iterable))")
                .add("sort-key", 0.5, "$r = sorted(#iterable, key=lambda $p: #echo(-$p))")
                .add("left-unfinished", 3, """
                        $g = (#echo($i) for $i in #([#int, #int]|(#int, #int)|#iterable))
                        #(|$r = next($g, 0))
                        """)
                .add("lazy", 2, """
                        $g = (#(#each($i)|#get('k')) for $i in #iterable)
                        #(#effect|#store('k'))
                        $r = #(list($g)|next($g, 0)|0)
                        """);
    }
}
