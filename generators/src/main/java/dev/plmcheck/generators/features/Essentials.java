package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.POSITIONAL;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** The commonest hazards in their shortest forms. A campaign's first programs are mostly these. */
final class Essentials {
    private Essentials() {}

    static void define(Grammar g) {
        order(g);
        arguments(g);
        control(g);
        expressions(g);
    }

    private static void order(Grammar g) {
        g.rule("essential")
                .add("then-trace", 2.5, "$n = #read\n#trace")
                .add("then-assign", 1.5, "$n = #read\n#($m = #int|#own += 1)")
                .add("then-write", 2, "$n = #read\n#do(#write)")
                .add("trace-then-write", 1, "#trace\n#do(#write)")
                .add("write-then-trace", 1, "#do(#write)\n#trace")
                .add("write-then-read", 2, "#do(#change($Key))\n$n = #get($Key)")
                .add("two-reads", 1, "$n = #read\n$m = #read")
                .add("dependent", 1, "$Own = #read\n$n = #echo($Own)")
                .add("overwritten", 1, "$n = #read\n$n #(=|+=) #int")
                .add("ignored", 1, "#read", BARE)
                .add("read-again", 1.5, "#twice(#get($Key)|#do(#change($Key)))")
                .add("write-again", 1, "#twice(#incr(#key)|)")
                .add("equal-values", 1, "#(#echoes(1|True)|#echoes(1|1.0))")
                .add("equal-arguments", 1, "#pair(#lookup($Price)|#get($Price))")
                .add("equal-positionals", 1.5, "#pair(#tool(lookup|$Price)|#tool(echo|$Price))", POSITIONAL)
                .add("object-again", 1.5, "#twice(#echo($List)|)");
    }

    private static void arguments(Grammar g) {
        g.rule("essential")
                .add("rebound", 2, "$Own #(=|+=) #int\n$n = #echo($Own)")
                .add("rebound-deeper", 1.5, """
                        #(if #yes|for $i in [0]):
                            $Own = #int
                        $n = #echo($Own)
                        """)
                .add("rebound-by-loop", 1, """
                        for $Own in [#int]:
                            $x = #echo($Own)
                        $n = #echo($Own)
                        """)
                .add("rebound-by-callee", 1, """
                        def $f():
                            $Outer $Own
                            $Own += 1
                        $f()
                        $n = #echo($Own)
                        """)
                .add("mutated", 1.5, "#($List.append(#int)|$List[0] = #int)\n$r = #echo($List)")
                .add("mutated-then-written", 1, """
                        $v = [#int]
                        #($v.append(#int)|$v[0] = #int)
                        #do(#put('doc'|$v))
                        """)
                .add("rebound-then-written", 0.7, """
                        $Own #(=|+=) #int
                        #do(#put(#key|$Own))
                        """)
                .add("mutated-through-alias", 1.5, """
                        $v = $List
                        $v.append(#int)
                        $r = #echo($List)
                        """)
                .add("consumed", 2, """
                        $v = [#int, #int]
                        $n = #echo($v.pop())
                        """)
                .add("drained", 1, """
                        $it = iter([#int, #int])
                        $r = #echo(#(list|sum|sorted)($it))
                        """, COMPUTED)
                .add("raises", 0.8, """
                        try:
                            #($x = #int|#trace)
                            $y = #echo(inputs['absent'])
                        except KeyError:
                            $z = #int
                        """, RAISES)
                .add("raises-on-own-list", 0.7, """
                        try:
                            $v = []
                            $x = #int
                            $y = #echo($v[0])
                        except IndexError:
                            $z = #int
                        """, RAISES)
                .add("keywords", 1.5, "$n = #tool(echo|#named(value|#int), #keywords)");
    }

    private static void control(Grammar g) {
        g.rule("essential")
                .add("if", 2, """
                        if #no:
                            $x = #read
                        """)
                .add("else", 1.5, """
                        if #yes:
                            $x = #(#read|#write)
                        else:
                            $x = #read
                        """)
                .add("try", 2, """
                        try:
                            $n = #read
                        except #caught:
                            $n = #(#int|#read)
                        """)
                .add("try-clauses", 1.5, """
                        try:
                            $x = #read
                        except #caught:
                            #effect
                        #(else|finally):
                            #($y = #read|#trace)
                        """)
                .add("loop", 2, """
                        for $i in #([#int, #int]|range(2)|[]):
                            $x = #(#echo($i)|#read)
                        """)
                .add("break", 1.5, """
                        for $i in [0, 1]:
                            if $i:
                                #(break|continue)
                            $x = #echo($i)
                        """)
                .add("write-in-callee", 1, """
                        def $f():
                            $x = #change('k')
                        $f()
                        $n = #get('k')
                        """);
    }

    private static void expressions(Grammar g) {
        g.rule("essential")
                .add("short-circuit", 1.5, "$r = #(#no and|#yes or) #call", NESTED)
                .add("conditional", 1.5, "$r = #call if #test else #(#int|#read)", NESTED)
                .add("operand", 2, "$n = #(#incr('k') + #get('k')|#loud + #call)", NESTED)
                .add("augmented", 1, "#own += #call", NESTED)
                .add("comprehension", 2, "$r = [#each($i) for $i in [#int, #int]]", NESTED);
    }
}
