package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.ANNOTATED;
import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.GLOBAL;
import static dev.plmcheck.generators.grammar.Trait.IN_FUNCTION;
import static dev.plmcheck.generators.grammar.Trait.IN_LOOP;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;
import static dev.plmcheck.generators.grammar.Trait.SHALLOW;

import dev.plmcheck.generators.grammar.Feature;
import dev.plmcheck.generators.grammar.Grammar;
import dev.plmcheck.generators.grammar.Trait;

/**
 * Statements drawn freely over two variables, in every kind of frame. With so few names they keep colliding, and so
 * make the pairs of hazards that nobody wrote a scene for. The variables may hold any JSON value.
 */
final class Medleys {
    private Medleys() {}

    static void define(Grammar g) {
        frames(g);
        functions(g);
        runs(g);
        calls(g);
        statements(g);
        blocks(g);
    }

    private static void frames(Grammar g) {
        g.rule("medley")
                .add("plain", 9, """
                        #start($v|$w)
                        #run($v|$w)
                        """)
                .add("attempted", 5, """
                        try:
                            #risky_start($v|$w)
                            #risky_run($v|$w)
                        except Exception#(| as $e):
                            #effect
                        """)
                .add("in-try", 1.5, """
                        #start($v|$w)
                        try:
                            #run($v|$w)
                        #(#handler|finally: $x = $v)
                        """)
                .add("while-handling", 3, """
                        #start($v|$w)
                        try:
                            #raising
                        except Exception#(| as $e):
                            #run($v|$w)
                        """)
                .add("loop", 5, """
                        $w = #int
                        for $v in #items:
                            #(#safe_act($w|$v)|$x = #echo($v)|$w = #echo($v))
                            #run($v|$w)
                        """)
                .add("class", 0.7, """
                        class $cls:
                            $v = $w = #int
                            #run($v|$w)
                        """);
        g.rule("fatal").add("medley", 10, """
                #risky_start($v|$w)
                #risky_run($v|$w)
                """);
    }

    /** Each lets the variables be seen in another way, after a return or after a failure. */
    private static void functions(Grammar g) {
        g.rule("medley")
                .add("locals", 4, """
                        def $f($v#(|, $p=0)):
                            $w = #(#int|#read)
                            #run($v|$w)
                            return $v, $w
                        $r = #($f(#int)|[$f(#int), $f(#int)])
                        """)
                .add("captured", 2, """
                        def $f($v, $w):
                            $Log.append(lambda: #($v|($v, $w)))
                            #run($v|$w)
                            return $w
                        $r = $f(#int, #int)
                        """)
                .add("nonlocal", 2, """
                        def $f($v, $w):
                            def $g():
                                nonlocal $v, $w
                                #declared_run($v|$w)
                            return $g
                        $h = $f(#int, #int)
                        $r = $h()
                        """)
                .add("global", 1.5, """
                        def $f($w):
                            global $v
                            #declared_run($v|$w)
                            return $w
                        $v = #int
                        $r = $f(#int)
                        """, AT_MODULE)
                .add("locals-in-try", 1.5, """
                        def $f($v, $w):
                            try:
                                #run($v|$w)
                            #(except ToolError|finally):
                                #observe([$v, $w])
                        $r = $f(#int, #int)
                        """)
                .add("loop-in-function", 1.5, """
                        def $f($w):
                            for $v in #items:
                                $x = #echo($v)
                                #safe_act($v|$w)
                                #(|if #($x|#test): return $x)
                            return $w
                        $r = $f(#int)
                        """)
                .add("generator", 2, """
                        def $f($v, $w):
                            #safe_act($v|$w)
                            #pause
                            #run($v|$w)
                            yield $v, $w
                        $g = $f(#int, #int)
                        $r = #(next($g, 0)|list($g))
                        """);
    }

    private static void runs(Grammar g) {
        g.detail("start")
                .add("constants", 3, "$1 = #int\n$2 = #int")
                .add("chained", 3, "$1 = $2 = #int")
                .add("results", 2, "$1 = #source\n$2 = #(#int|#source)");
        g.detail("risky_start")
                .add("bound", 6, "#start($1|$2)")
                .add("unbound", 1, "$2 = #int", RAISES)
                .add("declared", 1, "$1: int\n$2 = #int", RAISES)
                .add("unbound-again", 3, "#start($1|$2)\n#unbind($1)", RAISES);
        g.rule("run").add("safe", 1, without(Trait.mask(RAISES, GLOBAL), "steps"));
        g.rule("risky_run").add("any", 1, without(GLOBAL.bit(), "steps"));
        // Python lets no global or nonlocal be annotated.
        g.rule("declared_run").add("safe", 1, without(Trait.mask(RAISES, GLOBAL, ANNOTATED), "steps"));
        g.rule("safe_act").add("safe", 1, without(Trait.mask(RAISES, GLOBAL), "either"));
        g.detail("steps")
                .add("two", 2, "#either($1|$2)\n#asking($1|$2)")
                .add("after", 2, "#asking($1|$2)\n#either($1|$2)\n#either($1|$2)")
                .add("around", 2, "#asking($1|$2)\n#either($1|$2)\n#asking($1|$2)")
                .add("four", 1, "#either($1|$2)\n#either($1|$2)\n#asking($1|$2)\n#either($1|$2)");
        g.detail("either").add("first", 1, "#act($1|$2)").add("second", 1, "#act($2|$1)");
        g.detail("asking").add("first", 1, "#ask($1|$2)").add("second", 1, "#ask($2|$1)");
    }

    private static Feature.Code without(long traits, String rule) {
        return (b, args) -> b.writeWithout(traits, rule, args.toArray(String[]::new));
    }

    private static void calls(Grammar g) {
        g.detail("source")
                .add("number", 6, "#(#echo(#int)|#lookup(#price))")
                .add("stored", 2, "#get('k')")
                .add("falsy", 1, "#echo(#(None|#falsy))")
                .add("value", 1, "#echo(#value)");
        // A call that may use the variable $1.
        g.detail("query")
                .add("independent", 10, "#source")
                .add("dependent", 9, "#echo($1)")
                .add("wrapped", 1.5, "#echo(#([$1]|{'a': $1}|f'{$1}'|$1 or 0))", COMPUTED)
                .add("write", 1.5, "#(#put('doc'|$1)|#incr('k'))")
                .add("may-raise", 8, "#echo(#($1[0]|$1[9]|$1 + 1|1 // $1|$1['a']))", COMPUTED, RAISES);
        g.detail("ask")
                .add("other", 10, "$1 = #query($2)")
                .add("own", 3, "$1 = #query($1)")
                .add("fresh", 5, "$x = #query($1)")
                .add("both", 2, "#($1 = $2|$x = $1) = #query($2)")
                .add("unpacked", 0.7, "$1, $2 = #query($2), #query($1)", NESTED)
                .add("annotated", 0.5, "$1: object = #query($2)")
                .add("item", 0.5, "$Dict['b'] = #query($1)")
                .add("ignored", 0.7, "#query($1)", BARE);
    }

    private static void statements(Grammar g) {
        g.detail("act")
                .add("call", 22, "#ask($1|$2)")
                .add("constant", 14, "$1 = #(#int|#int|#int|#value)")
                .add("unrelated", 7, "$x = #int")
                .add("copy", 5, "$1 = #($2|$2|[$2]|$1 or $2)")
                .add("use", 3, "#($x = $1|#observe($1))")
                .add("swap", 1, "$1, $2 = $2, $1")
                .add("bind", 10, "#bind($1)")
                .add("declare", 0.7, "$1: int")
                .add("effect", 4, "#effect")
                .add("write", 3, "#do(#change('k'))")
                .add("hidden-write", 2, "#site(#change('k'))", NESTED)
                .add("closure", 1, "$x = lambda: $1")
                .add("augment", 3, "$1 += #(#int|$2|#read)", RAISES)
                .add("unbind", 3, "#unbind($1)", RAISES)
                .add("fail", 2, "#raising")
                .add("jump", 6, "if #($1 == $2|#test): #(break|continue)", IN_LOOP, Trait.IF)
                .add("return", 2, "if #test: return $1", IN_FUNCTION, Trait.IF)
                .add("block", 10, "#block($1|$2)", SHALLOW);
    }

    private static void blocks(Grammar g) {
        g.detail("block")
                .add("nested", 4, "#nest(#act($1|$2))")
                .add("if", 3, """
                        if #($1|$1 == $2|#test):
                            #act($1|$2)
                        """)
                .add("else", 1.5, """
                        if #test:
                            #act($1|$2)
                        else:
                            #either($1|$2)
                        """)
                .add("try", 2.5, """
                        try:
                            #ask($1|$2)
                        #(except ToolError|except ToolError|finally):
                            #either($1|$2)
                        """)
                .add("for", 1, """
                        for $1 in #(#items|[$2]):
                            #either($1|$2)
                        """);
    }
}
