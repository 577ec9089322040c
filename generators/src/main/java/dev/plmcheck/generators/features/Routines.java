package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** The stock ways of making a few calls without a loop, as plain as those of {@link Recipes}. */
final class Routines {
    private Routines() {}

    static void define(Grammar g) {
        g.detail("settled").add("echo", 2, "#echo(#int)").add("lookup", 1, "#lookup(#price)");
        displays(g);
        sequences(g);
        fallbacks(g);
        functions(g);
    }

    private static void displays(Grammar g) {
        // Two or three calls, of which one takes $1.
        g.detail("together")
                .add("list", 4, "[#echo($1), #settled#(|, #read)]")
                .add("tuple", 1, "(#read, #echo($1))")
                .add("dict", 1, "{'a': #echo($1), 'b': #settled}")
                .add("sum", 1, "#echo($1) + #settled");
        g.rule("routine")
                .add("display", 2, "$r = #together(#(#int|#int|#atom))", NESTED)
                .add("class-constants", 1, """
                        $v = #int
                        class $cls:
                            $v = #int
                            a = #together($v)
                        """, NESTED);
    }

    private static void sequences(Grammar g) {
        g.rule("routine")
                .add("read-modify-write", 1.5, "#do(#put($Key|#get($Key)#(| + 1| + 1)))\n$n = #get($Key)", NESTED)
                .add("flag", 1.5, """
                        #(|#do(#put('flag'|1)))
                        #(|#do(#put('flag'|#(0|1))))
                        $v = #get('flag')
                        if #($v|$v|not $v):
                            $x = #settled
                        """)
                .add("check-again", 1, """
                        $v = $Settled
                        #(if $v|if $v > 1|for $i in [0]):
                            #($Settled|$Settled|$x = $Settled)
                        """, BARE)
                .add("swap", 1, """
                        $v = #int
                        $w = #int
                        $x = $v
                        $v = $w
                        $w = $x
                        $n = #echo(#($v|$w))
                        """)
                .add("to-and-fro", 1, "$v = #int\n$w = #echo($v)\n$v = #echo($w)")
                .add("unsendable", 0.7, """
                        try:
                            $x = #settled
                            $y = #echo(#({1}|b'x'|1j|...))
                        except TypeError:
                            pass
                        """, RAISES);
    }

    private static void fallbacks(Grammar g) {
        g.detail("shrug").add("pass", 1, "pass").add("flag", 1, "$x = None");
        g.rule("routine")
                .add("each-optional", 1.5, """
                        try:
                            $x = #settled
                        except ToolError:
                            $Shrug
                        try:
                            $y = #settled
                        except ToolError:
                            $Shrug
                        """)
                .add("second-choice", 1, """
                        try:
                            $n = #settled
                        except ToolError:
                            $n = #settled
                        """)
                .add("own-error-too", 1.5, """
                        try:
                            $v = #echo({'a': #int})
                            $x = $v['#(a|b|b)']
                        except #((ToolError, KeyError)|(KeyError, ToolError)|Exception):
                            $x = None
                        """, RAISES)
                .add("status", 1.5, """
                        try:
                            $x = #settled
                        except ToolError:
                            #(#put('status'|#int)|#trace)
                        #(finally|finally|else):
                            #put('status'|#int)
                        """, BARE);
    }

    /** Straight code on parameters, which a pass may reorder freely as long as nothing in it can raise. */
    private static void functions(Grammar g) {
        g.detail("local")
                .add("copy", 1, "$x = $1")
                .add("arithmetic", 3, "$x = #($1 + 1|1 / $1|6 // $1|-$1)")
                .add("unpacking", 2, "$x, $y = $1")
                .add("item", 1, "$x = $1[1]");
        g.rule("routine")
                .add("combined", 2, """
                        def $f(#(|$p=0)):
                            $v = #echo(#(#int|0))
                            $w = #settled
                            return #($v or $w|$v and $w|$w if $v else 0|$v + $w|$w, $v|$v)
                        $r = $f()
                        """)
                .add("constructor", 1, """
                        class $cls:
                            def __init__(self):
                                #(|$Log.append(self))
                                self.a = #settled
                                self.b = #settled
                        $r = $cls()
                        """)
                .add("mutual", 0.7, """
                        def $f($p):
                            return $p and $g($p - 1)
                        def $g($p):
                            #(|#do(#incr('k')))
                            return $f($p)
                        $x = $f(1)
                        $n = #get('k')
                        """)
                .add("bad-argument", 3, """
                        def $f($p):
                            #beside(#local($p)|#($y = #settled|$y = #settled|#incr('k')|#put('k'|#int)))
                        try:
                            $f(#(None|None|0|[1]))
                        except Exception#(| as $e):
                            pass
                        """, RAISES, BARE);
        g.detail("beside").add("before", 1, "$1\n$2").add("after", 1, "$2\n$1");
        g.rule("fatal").add("bad-argument", 2, """
                def $f($p):
                    #beside(#local($p)|#($y = #settled|#incr('k')))
                $f(None)
                """, RAISES, BARE);
    }
}
