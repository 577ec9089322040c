package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;
import static dev.plmcheck.generators.grammar.Trait.SLOW_IMPORT;

import dev.plmcheck.generators.grammar.Grammar;

/** Statements that a pass may spell out in simpler ones to get at a call, with the parts that a careless spelling loses. */
final class Lowerings {
    private Lowerings() {}

    static void define(Grammar g) {
        g.rule("lowered")
                .add("loop", 5, "#circuit")
                .add("in-place", 3, "#inplace", NESTED)
                .add("declaration", 2, "#declared")
                .add("call", 2.5, "#applied", NESTED)
                .add("match", 1.5, "#matched", NESTED);
        loops(g);
        updates(g);
        declarations(g);
        calls(g);
        matches(g);
    }

    /** Each header, with each way out, with and without {@code else}. */
    private static void loops(Grammar g) {
        g.rule("circuit")
                .add("while-call", 2, """
                        $i = 0
                        while #echo($i) < 2:
                            $i += 1
                            #lap
                        #after
                        """, NESTED)
                .add("while-write", 1, """
                        while #incr('laps') % 3:
                            #lap
                        #after
                        """, NESTED)
                .add("while-walrus", 1, """
                        $i = 2
                        while ($w := #echo($i)):
                            $i = $w - 1
                            #lap
                        #after
                        """, NESTED)
                .add("for-call", 1.5, """
                        for $i in #echo(#([#int, #int]|[])):
                            #lap
                        #after
                        """, NESTED)
                .add("for", 1.5, """
                        for $i in #items:
                            #take(#each($i))
                            #lap
                        #after
                        """);
        g.detail("lap")
                .add("plain", 1, "#trace")
                .add("jump", 2, "#(|#trace)\n#(break|break|continue)")
                .add("guarded-jump", 3, """
                        if #test:
                            #(break|continue)
                        #trace
                        """)
                .add("jump-through-finally", 1, """
                        try:
                            #take(#read)
                            #(break|continue)
                        finally:
                            #trace
                        """);
        g.detail("after").add("none", 1, "").add("else", 3, """
                else:
                    #(#trace|#take(#call))
                """);
    }

    /** An augmented assignment changes a mutable object in place, and evaluates its target once. */
    private static void updates(Grammar g) {
        g.rule("inplace")
                .add("list", 4, """
                        $v = $r = [#int]
                        $v #(+= #echo([#int])|+= [#call]|*= #echo(2)|+= #echo('ab'))
                        """)
                .add("dict", 1, """
                        $v = $r = {'a': #int}
                        $v |= #echo({'b': #int})
                        """)
                .add("item", 1.5, """
                        $r = [#int]
                        $v = [$r]
                        $v[#(0|#loud * 0)] += #echo([#int])
                        """)
                .add("attribute", 1, """
                        $r = $Box.a = [#int]
                        $Box.a += #echo([#int])
                        """)
                .add("parameter", 1, """
                        def $f($p):
                            $p += #echo([#int])
                        $r = [#int]
                        $f($r)
                        """)
                .add("implicit", 1, """
                        $v = #spy(__iadd__|#trace|#int)
                        $v += #call
                        """);
    }

    /** A call evaluates all its arguments, used or not, and refuses a keyword that comes twice. */
    private static void calls(Grammar g) {
        g.rule("applied")
                .add("unused-default", 3, "$r = #($Dict.get('a', #call)|$Dict.setdefault('a', #call))")
                .add(
                        "unused-fallback",
                        1,
                        "$r = #(next(iter([1]), #call)|getattr(0, 'real', #call)|max([1], default=#call))")
                .add("keyword-twice", 2.5, """
                        $v = {'value': #int}
                        try:
                            $x = #tool(echo|#(value=#int, **$v|**$v, value=#int|**$v, **$v))
                        except TypeError:
                            #effect
                        """, RAISES)
                .add("long-arguments", 2, """
                        $r = #echo('Summarise what the customers have written, in a sentence or two, about item #int')
                        $s = #echo('Summarise what the customers have written, in a sentence or two, about item #int')
                        """);
    }

    /** Patterns tell apart what {@code ==} does not. */
    private static void matches(Grammar g) {
        g.rule("matched").add("subject", 1, """
                match #echo(#(0|1|True|1.0|None|'a'|[1]|{'a': 1})):
                    case #(True|False|None):
                        #trace
                    case #(0|1|[1]|[$x]|{'a': $x}|str()|bool()):
                        #trace
                    case _:
                        #trace
                """);
    }

    /** An annotation is kept, and in a class it may declare a field. */
    private static void declarations(Grammar g) {
        g.rule("declared")
                .add("class", 3, """
                        class $cls:
                            a: int = #call
                            #(|b: str|b = #read)
                        """)
                .add("module", 1.5, """
                        $v: int = #call
                        $r = list(__annotations__)
                        """, AT_MODULE)
                .add("dataclass", 0.7, """
                        from dataclasses import dataclass
                        @dataclass
                        class $cls:
                            a: int = #call
                            b: int = #read
                        $r = $cls(#int)
                        """, SLOW_IMPORT)
                .add("bare-local", 1, """
                        $v = #int
                        def $f():
                            $v: int
                            try:
                                return #echo($v)
                            except NameError:
                                return #read
                        $r = $f()
                        """, COMPUTED);
    }
}
