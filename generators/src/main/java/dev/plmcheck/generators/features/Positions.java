package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.MULTI_LINE;
import static dev.plmcheck.generators.grammar.Trait.PYTHON_312;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** A call in every place where an expression can stand, beside operands that show the order of evaluation. */
final class Positions {
    private Positions() {}

    static void define(Grammar g) {
        g.rule("positioned")
                .add("eager", 10, "#hold(#eager)")
                .add("lazy", 8, "#hold(#lazy)")
                .add("statement", 19, "#header")
                .add("lambda", 1.5, """
                        $f = lambda#(| $p=0): #(#call|#side + #call)
                        #(|$r = $f()|$r = [$f(), $f()])
                        """)
                .add("variable-first", 4, "#interleaved");
        g.detail("hold")
                .add("assign", 22, "$r = $1")
                .add("observe", 2, "#observe($1)")
                .add("ignore", 1, "$1", BARE)
                .add("argument", 1, "$r = #echo($1)", COMPUTED)
                .add("return", 1.5, """
                        def $f():
                            return $1
                        $r = $f()
                        """);
        // An operand beside the call.
        g.detail("side")
                .add("quiet", 1, "#atom")
                .add("call", 3, "#call")
                .add("audible", 4, "#audible")
                .add("loud", 2, "#loud");
        expressions(g);
        statements(g);
        interleavings(g);
    }

    private static void expressions(Grammar g) {
        g.rule("eager")
                .add("right", 3, "#side #(+|-|*) #call")
                .add("left", 1.5, "#call #(+|-) #side")
                .add("deep", 1.5, "#side + (#call - #side) * #call")
                .add("unary", 0.5, "#(-|not )#call")
                .add("compare", 1, "#side #(<|==) #call")
                .add("list", 2, "#([#side, #call]|(#side, #call, #side))")
                .add("dict", 1.5, "{#(#side: #call, #side: #call|1: #side, #call: 2|#call: #side)}")
                .add("starred", 1, "[*#iterable, #call]")
                .add("argument", 1.5, "#(max(#side, #call)|dict(a=#side, b=#call))")
                .add("keyword-before-star", 1, "(lambda *a, **k: [a, k])(b=#side, *[#call])")
                .add("callee-first", 1, "[abs][#loud * 0](#call)")
                .add("subscript", 1, "#([#side][#call * 0]|#echo([#int, #int])[#side * 0]|'abcdef'[#side:#call])")
                .add("method", 1, "#echo('a b').#(split()|upper())")
                .add(
                        "formatted",
                        1.5,
                        "f\"#({#inline(#call)}|{#inline(#call)!r:>4}|{7:{#inline(#call) % 5}}) {#inline(#call)}\"")
                .add("formatted-after", 1.5, "f\"{#spy(__format__|#trace|'a')} {#inline(#call)}\"")
                .add("walrus", 1, "[($w := #read), #send($w)]")
                .add("over-lines", 1.5, """
                        #side + (
                            #call
                        )
                        """, MULTI_LINE)
                .add("list-over-lines", 1.5, """
                        [
                            #call,
                            #call,
                        ]
                        """, MULTI_LINE);
        g.rule("lazy")
                .add("and", 2.5, "#(#no|#test) and #call")
                .add("or", 2.5, "#(#yes|#test) or #call")
                .add("calls", 1.5, "#echo(#(0|1)) #(and|or) #call")
                .add("third", 1, "#(#yes and #no and|#no or #yes or) #call")
                .add("then", 2, "#call if #test else #atom")
                .add("otherwise", 2, "#(#atom|#call) if #test else #call")
                .add("condition", 1, "#side if #call else #side")
                .add("chained", 2, "#(#atom < 0|0 < #side|#call < 0) < #call")
                .add("inside", 1.5, "#([#atom, #no and #call]|1 + (#call if #no else 0))")
                .add("uncalled", 1.5, "(lambda: #call) and #int")
                .add("called-twice", 1.5, "[$f() for $f in [lambda: #call] * 2]")
                .add("lambda-default", 1, "(lambda $p=#call: $p)()")
                .add("empty-comprehension", 1.5, "[#call for $i in #([]|[1] if #no)]")
                .add("unconsumed", 1, "bool(#call for $i in [1])")
                .add("truth-once", 1.5, "(#spy(__bool__|#trace|#(True|False)) #(and|or) #call) is None");
    }

    private static void statements(Grammar g) {
        g.rule("header")
                .add("if", 1.5, """
                        if #(#call|#side < #call|#lazy):
                            #simple
                        """)
                .add("elif", 2, """
                        if #(#yes|#test):
                            #effect
                        elif #call:
                            #effect
                        """)
                .add("while", 2.5, """
                        $i = 0
                        while #echo($i) < 2:
                            $i += 1
                            #(|continue|#trace)
                        """)
                .add("while-polling", 1.5, """
                        while #get('turns') < 2:
                            #do(#incr('turns'))
                        """)
                .add("while-bounded", 1.5, """
                        $i = 0
                        while #(#call >= 0 and $i < 2|$i < 2 and #call >= 0):
                            $i += 1
                        """)
                .add("for", 1.5, """
                        for $i in #echo([#int, #int]):
                            #observe($i)
                        """)
                .add("for-target", 0.5, """
                        for $Dict[#call] in #items:
                            pass
                        """)
                .add("assert", 1, "assert #call >= 0")
                .add("assert-message", 2, "assert #yes, #call")
                .add("augment", 1.5, "#own #(+=|*=) #(#call|#side + #call)")
                .add("augment-item", 1.5, "$List[#(#loud|#call) * 0] += #call")
                .add("store-item", 2, "$Dict[#(#call|#side)] = #(#call|#side)")
                .add("tuple", 1.5, "$n, $m = #side, #call")
                .add("delete", 1, """
                        $v = [#int, #int, #int]
                        del $v[#side * 0], $v[#call * 0]
                        """)
                .add("annotation", 1, "$x: #call#(| = #side)")
                .add("local-annotation", 1, """
                        def $f():
                            $x: #call = #int
                            return $x
                        $r = $f()
                        """)
                .add("default", 1.5, """
                        def $f($p=#side, #(|*, )$q=#call):
                            return $p, $q
                        $r = [$f(), $f()]
                        """)
                .add("signature", 0.5, """
                        def $f($p: #call = #side) -> #call:
                            pass
                        """)
                .add("decorator", 1, """
                        @(lambda $p: lambda $q: $p)(#call)
                        def $f($p=#side):
                            pass
                        """)
                .add("base", 0.5, """
                        class $cls([object][#call * 0]):
                            a = #side
                        """)
                .add("with-item", 3, """
                        class $cls(list):
                            def __enter__(self): return #(#incr('k')|$Noter(#int))
                            def __exit__(self, *error): pass
                        with $cls() as $v, $cls([#(#get('k')|#incr('k')|#echo($v))]):
                            pass
                        """)
                .add("except-type", 1.5, """
                        try:
                            #simple
                        except [ToolError][#call * 0]:
                            #effect
                        """)
                .add("subject", 1, """
                        match #call:
                            case 0:
                                #effect
                            case $v:
                                #observe($v)
                        """)
                .add("case-guard", 3, """
                        match #atom:
                            case #(0|0|$v|str()) if #call:
                                #effect
                        """)
                .add("raise", 1, """
                        try:
                            raise ValueError(#side) from KeyError(#call)
                        except ValueError as $e:
                            $x = $e
                        """, RAISES)
                .add("after-error", 3.5, """
                        try:
                            $x = #(#faulty + #call|[#faulty, #call]|undefined(#call)|inputs.absent(#call))
                        except Exception as $e:
                            $x = $e
                        """, RAISES)
                .add("lazy-alias", 0.5, "type $x = #call", PYTHON_312);
    }

    /** A variable is read before the call beside it changes what the variable holds. */
    private static void interleavings(Grammar g) {
        g.rule("interleaved")
                .add("walrus", 3, """
                        $v = #int
                        #($r = $v +|$v +=) #echo(($v := #int))
                        """)
                .add("formatted", 1.5, """
                        $v = [#int, #int]
                        $r = f"{$v} {#inline(#echo($v.pop()))}"
                        """)
                .add("unpacked", 3, """
                        $v = [#int, #int]
                        $r = #([*$v, #echo($v.pop())]|max(*$v, #echo($v.pop())))
                        """)
                .add("item", 1, """
                        $v = [#int, #int]
                        $v[0] += #echo($v.pop(0))
                        """)
                .add("walrus-before", 2, """
                        $v = #int
                        $r = ($v := #int) + #echo($v)
                        """)
                .add("callee", 2, """
                        $v = #int
                        def $f():
                            $Outer $v
                            $v = #int
                            return 1
                        #($x = $v + #echo($f())|$v += #echo($f())|$x = $f() + #echo($v))
                        """)
                .add("object", 2, """
                        $v = [#int, #int]
                        $r = #([len($v), #echo($v.pop())]|[$v.pop(), #echo($v)]|$v[-1] + #echo($v.pop()))
                        """)
                .add("swap", 1, """
                        $v, $w = #int, #int
                        $v, $w = #echo($w), #echo($v)
                        """);
    }
}
