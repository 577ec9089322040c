package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** What follows a call: statements that its failure must prevent, and every way to use or lose its result. */
final class Uses {
    private Uses() {}

    static void define(Grammar g) {
        g.rule("awaited")
                .add("effect", 6, """
                        $n = #call
                        #nest(#effect)
                        #(|$m = $n + 1)
                        """)
                .add("used", 12, """
                        $v = #read
                        #gap
                        #use($v)
                        """)
                .add("replaced", 2.5, """
                        $v = #int
                        $v = #read
                        #use($v)
                        """)
                .add("used-by-callee", 2.5, """
                        $v = #read
                        #elsewhere(#observe($v))
                        """)
                .add("overwritten", 3, """
                        $v = #read
                        #nest(#rebind($v))
                        $r = $v
                        """)
                .add("deleted", 1, """
                        $v = #read
                        del $v
                        """)
                .add("ignored", 1.5, "#read", BARE)
                .add("discarded", 0.7, "_ = #read")
                .add("before-binding", 1.5, """
                        $v = #read
                        #bind($w)
                        $r = $v
                        """)
                .add("before-hidden-effect", 2, """
                        $v = #read
                        #site(#audible)
                        $r = $v
                        """)
                .add("before-definition", 2.5, """
                        $v = #read
                        #definition
                        $r = $v
                        """)
                .add("before-error", 1.5, """
                        try:
                            $v = #read
                            #raising
                            $x = $v
                        except #(ToolError|Exception):
                            #effect
                        except Exception:
                            pass
                        """)
                .add("before-try", 1.5, """
                        $v = #read
                        try:
                            $x = #($v|#read)
                        #handler
                        $r = $v
                        """)
                .add("before-with", 1, """
                        $v = #read
                        with #manager:
                            $x = $v
                        """)
                .add("before-jump", 1.5, """
                        for $i in #items:
                            $v = #send($i)
                            if #test:
                                #(break|continue)
                            #observe($v)
                        """)
                .add("before-return", 1.5, """
                        def $f():
                            $v = #call
                            if #test:
                                return #int
                            return $v
                        $r = $f()
                        """)
                .add("unused-local", 1.5, """
                        def $f():
                            $v = #read
                            #(return #int|#trace)
                        $r = $f()
                        """)
                .add("local-seen-by-handler", 1.5, """
                        def $f():
                            $v = $w = 0
                            try:
                                $v = #read
                                $w = #(#int|#read)
                            #(except ToolError|finally):
                                return $v, $w
                        $r = $f()
                        """)
                .add("set-afterwards", 14, "#set_afterwards")
                .add("falsy", 1.5, """
                        $r = #echo(#falsy)
                        $s = $r
                        """)
                .add("target", 7, "#target");
        uses(g);
        locals(g);
        targets(g);
    }

    /** A function stores something after a call. If the call fails, each of these can still see that it did not. */
    private static void locals(Grammar g) {
        g.rule("set_afterwards")
                .add("closure", 3, """
                        def $f($v):
                            $Log.append(#(lambda: $v|lambda: $v|($v for $i in [0])))
                            $x = #read
                            $v = #int
                        $f(0)
                        """)
                .add("inner-function", 1.5, """
                        def $f($v):
                            def $g():
                                return $v
                            $Log.append($g)
                            $x = #read
                            $v = #int
                        $f(0)
                        """)
                .add("nonlocal", 2, """
                        def $f($v):
                            def $g():
                                nonlocal $v
                                $x = #read
                                $v = #int
                            return $g
                        $h = $f(0)
                        $h()
                        """)
                .add("outer", 2.5, """
                        $v = 0
                        def $f():
                            $Outer $v
                            $x = #read
                            $v = #int
                        $f()
                        """)
                .add("item", 3, """
                        def $f():
                            $x = #read
                            #($Dict['a']|$List[0]|$Box.a) = #int
                        $f()
                        """)
                .add("exit", 2.5, """
                        def $f():
                            for $i in [0, 1]:
                                $x = #read
                                #(break|continue|return)
                        $f()
                        """)
                .add("suppressed", 2, """
                        def $f($v):
                            with #managing(pass|True):
                                $x = #read
                                $v = #int
                            return $v
                        $r = $f(0)
                        """)
                .add("overwritten", 1.5, """
                        def $f():
                            $v = #read
                            #(|$w = #int)
                            $v = #int
                            return $v
                        $r = $f()
                        """);
    }

    private static void uses(Grammar g) {
        g.rule("use")
                .add("copy", 2, "$r = #($1|$1 + 1|[$1]|{'a': $1})")
                .add("observe", 1.5, "#observe($1)")
                .add("argument", 2, "#take(#mention($1))")
                .add("augment", 1.5, "$1 += #int")
                .add("result", 1, "result = $1")
                .add("twice", 1, "$r = $1 + $1")
                .add("formatted", 1, "$r = f'#({$1}|{7:{$1 % 9}})'")
                .add("anywhere", 5, "#site($1)")
                .add("as-index", 1, "$Dict[$1] = #int")
                .add("lazily", 1.5, "$r = #(#no and $1|$1 if #no else 0)")
                .add("comprehension", 1, "$r = [$1 for $i in #items]")
                .add("nested", 1.5, "#nest($x = $1)")
                .add("test", 1.5, """
                        if $1 > 2:
                            #effect
                        """)
                .add("one-branch", 1.5, """
                        if #test:
                            $x = $1
                        """)
                .add("loop", 1.5, """
                        for $i in #items:
                            #observe($1)
                        """)
                .add("handler", 1, """
                        try:
                            $x = #read
                        except ToolError:
                            $x = $1
                        """)
                .add("default", 1, """
                        def $f($p=$1):
                            return $p
                        $r = $f()
                        """)
                .add("earlier-closure", 1.5, """
                        $f = lambda: $1
                        ---
                        $r = $f()
                        """)
                .add("class-body", 0.5, """
                        class $cls:
                            a = $1
                        """)
                .add("guard", 0.5, """
                        match 1:
                            case 1 if $1 > 2:
                                #effect
                        """)
                .add("assert", 0.5, "assert $1 is not None");
        g.rule("definition").add("def", 2, """
                        def $f($p=#(0|#loud)):
                            pass
                        """).add("class", 1, """
                        class $cls:
                            #(pass|#trace)
                        """).add("import", 1, "import math as $x");
    }

    private static void targets(Grammar g) {
        g.rule("target")
                .add("chain", 1.5, "$r = $s = #echo([#int])")
                .add("unpack", 1.5, "#($r, $s|[$r, $s]|$r, *$s) = #echo([#int, #int])")
                .add("item", 1.5, "$Dict[#(#int|#loud)] = #call")
                .add("attribute", 3, "$Box.a #(=|+=) #call")
                .add("chained-item", 1, "$r = $Dict[$r] = #read")
                .add("annotated", 1, "$r: #(int|#audible) = #read")
                .add("own-argument", 1.5, """
                        $v = #int
                        $v = #echo($v + 1)
                        $v = #echo($v + 1)
                        """)
                .add("item-then-rebound", 1, """
                        $v = $r = [0]
                        $v[0] = #read
                        $v = [1]
                        """)
                .add("item-then-read", 1.5, """
                        $v = $w = [0]
                        $v[0] = #read
                        $r = $w[0]
                        """)
                .add("unpack-fails", 2, """
                        try:
                            $x, $y = #echo([#int])
                            #simple
                        except ValueError:
                            #effect
                        """, RAISES);
    }
}
