package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;

import dev.plmcheck.generators.grammar.Grammar;

/** An argument's variable is rebound or unbound just before the call, in every way that Python has. */
final class Bindings {
    private Bindings() {}

    static void define(Grammar g) {
        g.rule("stale")
                .add("rebound", 22, """
                        $v = #int
                        #gap
                        #nest(#rebind($v))
                        #take(#mention($v))
                        """)
                .add("by-callee", 5, """
                        $v = #int
                        #elsewhere(#shared($v))
                        #take(#mention($v))
                        """)
                .add("by-closure", 1.5, """
                        def $f($v):
                            def $g():
                                nonlocal $v
                                $v #(=|+=) #int
                            $g()
                            $x = #send($v)
                            return $x
                        $r = $f(#int)
                        """)
                .add("global-by-callee", 1, """
                        def $g():
                            global $v
                            $v = #int
                        def $f():
                            #(|global $v)
                            $g()
                            $x = #send($v)
                        $v = #int
                        $f()
                        """, AT_MODULE)
                .add("first-bound", 1.5, """
                        #gap
                        #bind($v)
                        #take(#mention($v))
                        """)
                .add("either-branch", 1.5, """
                        if #test:
                            $v = #int
                        else:
                            $v = #read
                        #take(#send($v))
                        """)
                .add("afterwards", 1.5, """
                        $v = #int
                        $r = #mention($v)
                        #rebind($v)
                        $s = $r
                        """)
                .add("in-header", 1.5, """
                        $v = #int
                        #(if ($v := #int)|for $v in [#int]|with #manager as $v):
                            #take(#send($v))
                        """)
                .add("read-by-callee", 1.5, """
                        $f = lambda: $v
                        $v = #int
                        #rebind($v)
                        #take(#send($f()))
                        """, COMPUTED)
                .add("key", 1.5, """
                        $v = 'book'
                        $v = #('pen'|#lookup('choose'))
                        $n = #lookup($v)
                        """)
                .add("tool-name", 1.8, """
                        $v = #('lookup'|'get')
                        $v = #('get'|'incr'|'echo')
                        #take(tool($v, #key))
                        """, BY_STRING, INDIRECT)
                .add("input", 1, """
                        inputs['count'] = #int
                        #take(#send(inputs['count']))
                        """, COMPUTED);
        mentions(g);
        binders(g);
    }

    private static void mentions(Grammar g) {
        g.detail("mention")
                .add("plain", 45, "#send($1)")
                .add("operand", 2, "#send(#($1 + 1|-$1|2 * $1))", COMPUTED)
                .add("display", 2, "#echo(#([$1]|{'a': $1}|(0, [$1])))", COMPUTED)
                .add("formatted", 1, "#echo(f'{$1}')", COMPUTED)
                .add("conditional", 0.5, "#send($1 if #yes else 0)", COMPUTED)
                .add("index", 0.5, "#send([4, 5][$1 > $Int])", COMPUTED)
                .add("argument", 0.7, "#send(abs($1))", COMPUTED)
                .add("starred", 1, "#tool(echo|#(*[$1]|**{'value': $1}))", COMPUTED)
                .add("comprehension", 0.7, "#echo(#([$1 for $i in [0]]|[$1 for $1 in [$1]]))", COMPUTED)
                .add("closure", 0.7, "#send((lambda: $1)())", COMPUTED);
    }

    private static void binders(Grammar g) {
        g.rule("shared").add("assign", 1, """
                $Outer $1
                $1 #(=|+=) #int
                """);
        g.rule("rebind")
                .add("afresh", 8, "#bind($1)")
                .add("augment", 1.3, "$1 #(+=|*=|-=) #(#int|#int|#read)")
                .add("from-itself", 0.5, "$1 = #($1 + 1|#echo($1 + 1))")
                .add("swap", 0.3, """
                        $x = #int
                        $1, $x = $x, $1
                        """);
        g.rule("bind")
                .add("assign", 2.5, "$1 = #int")
                .add("result", 2.5, "$1 = #call")
                .add("chain", 1.5, "#($x = $1|$1 = $x) = #int")
                .add("annotate", 1.5, "$1: int = #int")
                .add("unpack", 2, "#($1, $x|$x, $1|[$x, $1]) = #int, #int")
                .add("unpack-deep", 1, "$x, ($y, $1) = 0, (1, #int)")
                .add("unpack-star", 1.5, "$x, *$1 = #int, #int")
                .add("walrus", 1.5, "#($x = ($1 := #int)|($1 := #int)|print($1 := #int))")
                .add("walrus-anywhere", 4, "#walrus_site(($1 := #int))")
                .add("walrus-in-comprehension", 1, "$x = [($1 := $i) for $i in [#int]]")
                .add("walrus-in-generator", 0.5, """
                        $g = (($1 := $i) for $i in [#int])
                        ---
                        $x = list($g)
                        """)
                .add("for", 1.5, """
                        for #($1 in [#int]|$1 in [#int]|$x, $1 in [(0, #int)]):
                            pass
                        """)
                .add("with", 1.5, """
                        with #manager as $1:
                            pass
                        """)
                .add("import", 1.5, "from math import #(pi|e) as $1")
                .add("def", 1, """
                        @lambda $p: #int
                        #(def|def|async def) $1():
                            pass
                        """)
                .add("class", 1, """
                        @lambda $p: #int
                        class $1:
                            pass
                        """)
                .add("capture", 1.5, """
                        match #int:
                            case #($1|int($1)|int() as $1):
                                pass
                        """)
                .add("capture-star", 1, """
                        match [#int, #int]:
                            case [_, *$1]:
                                pass
                        """)
                .add("capture-rest", 1, """
                        match {'a': #int}:
                            case {**$1}:
                                pass
                        """);
        g.rule("unbind").add("del", 3, "del $1").add("except", 2, """
                        try:
                            #(raise ValueError|$x = #failing)
                        except Exception as $1:
                            pass
                        """).add("callee", 1, """
                        def $f():
                            $Outer $1
                            del $1
                        ---
                        $f()
                        """);
    }
}
