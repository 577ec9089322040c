package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/**
 * The stock ways of calling a tool for each item, written just as a textbook has them. A pass that matches a whole loop
 * against a pattern passes over any other spelling.
 */
final class Recipes {
    private Recipes() {}

    static void define(Grammar g) {
        g.rule("recipe")
                .add("gathered", 5, "#gathered")
                .add("walked", 6, "#walked")
                .add("mapped", 4, "#mapped", NESTED)
                .add("retried", 2, "#retried")
                .add("routine", 9, "#routine");
        parts(g);
        gathering(g);
        walks(g);
        comprehensions(g);
        retries(g);
    }

    private static void parts(Grammar g) {
        g.detail("stock")
                .add("two", 4, "[#int, #int]")
                .add("three", 2, "[#int, #int, #int]")
                .add("one", 1.5, "[#int]")
                .add("variable", 5, """
                        $v = #([#int, #int]|[#int, #int, #int]|[#int])
                        ---
                        $v
                        """)
                .add("iterator", 1.5, """
                        $it = iter([#int, #int, #int])
                        ---
                        $it
                        """)
                .add("any", 3, "#iterable");
        g.detail("fetch").add("snapshot", 6, "#echo($1)").add("read", 1, "#get($1)");
    }

    /** The loop's one statement adds to a result, of which a failure leaves a part. */
    private static void gathering(Grammar g) {
        g.rule("gathered")
                .add("sum", 3, """
                        $v = 0
                        for $i in #stock:
                            $v #(+=|+=|= $v +) #fetch($i)
                        """, NESTED)
                .add("append", 3, """
                        $r = []
                        for $i in #stock:
                            $r.append(#fetch($i))
                        """, NESTED)
                .add("table", 2, """
                        $r = {}
                        for $i in #stock:
                            $r[$i] = #fetch($i)
                        """)
                .add("select", 1, """
                        $r = []
                        for $i in #stock:
                            if #fetch($i) % 2:
                                $r.append($i)
                        """, NESTED)
                .add("best", 0.7, """
                        $v = 0
                        for $i in #stock:
                            $v = max($v, #fetch($i))
                        """, NESTED)
                .add("store", 1.3, """
                        for $i in #stock:
                            #(#put($i|#int)|#put($i|#fetch($i))|#incr($i))
                        """, BARE, NESTED);
    }

    /** The loop begins with the call, whatever it goes over and whatever it does next. */
    private static void walks(Grammar g) {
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
                .add("indexed", 1, """
                        $v = [#int, #int]
                        for $i in range(#(len($v)|1, len($v)|len($v) - 1)):
                            $x = #fetch($v[$i])
                            #(|#sequel($x|$i))
                        """, COMPUTED)
                .add("rearranged", 1, """
                        $v = [#int, #int, 1]
                        for $i in #(reversed($v)|sorted($v)|$v[1:]|set($v)):
                            $x = #fetch($i)
                            #(|#sequel($x|$i))
                        """)
                .add("forgiving", 1.5, """
                        for $i in #stock:
                            try:
                                $x = #fetch($i)
                            except ToolError:
                                #(continue|continue|break|$x = None)
                            #(|#observe($x))
                        """);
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
    }

    private static void comprehensions(Grammar g) {
        g.rule("mapped")
                .add("list", 4, "$r = [#fetch($i) for $i in #stock]")
                .add("filtered", 2.5, "$r = [#fetch($i) for $i in #stock if #($i % 2|$Noter($i))]")
                .add("dict", 2.5, "$r = {#($i|$i|$Noter($i)): #fetch($i) for $i in #stock}")
                .add("dict-of-writes", 1, "$r = {#incr($i): #get($i) for $i in #(#stock|['j', 'k'])}")
                .add("dict-after-writes", 1, "$r = {#incr('k'): #get($i) for $i in ['j', 'k']}")
                .add("folded", 1.5, "$r = #(sum|any|all|list)(#fetch($i) for $i in #stock)");
    }

    private static void retries(Grammar g) {
        g.rule("retried")
                .add("for", 3, """
                        for $i in range(#(2|3)):
                            try:
                                $x = #read
                                break
                            except ToolError:
                                #(pass|$x = None|continue|#trace)
                        """)
                .add("else", 1, """
                        for $i in range(2):
                            try:
                                $x = #read
                            except ToolError:
                                #(pass|#trace)
                            else:
                                break
                        """)
                .add("while", 1.5, """
                        $i = 0
                        while True:
                            try:
                                $x = #read
                                break
                            except ToolError:
                                $i += 1
                                if $i > 1:
                                    #(break|raise)
                        """)
                .add("return", 1, """
                        def $f():
                            for $i in range(2):
                                try:
                                    return #read
                                except ToolError:
                                    #(pass|#trace)
                        $r = $f()
                        """)
                .add("hopeless", 0.5, """
                        for $i in range(2):
                            try:
                                $x = #failing
                                break
                            except ToolError:
                                pass
                        """, RAISES);
    }
}
