package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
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
                .add("walked", 10, "#walked")
                .add("mapped", 4, "#mapped", NESTED)
                .add("retried", 2, "#retried")
                .add("routine", 11, "#routine");
        parts(g);
        gathering(g);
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
