package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** An argument that raises, or is not JSON, after a statement that must still run first. */
final class Errors {
    private Errors() {}

    static void define(Grammar g) {
        g.rule("erring")
                .add("caught", 8, """
                        try:
                            #doomed
                        except Exception#(| as $e):
                            #(#effect|$x = #int)
                        """)
                .add("kept", 3, """
                        try:
                            #doomed
                        except Exception as $e:
                            $x = $e
                        """)
                .add("first-in-try", 2, """
                        try:
                            #take(#echo(#bad))
                        except Exception:
                            #effect
                        """)
                .add("beside-loud", 1.5, """
                        try:
                            $x = #tool(echo|#named(value|#(#audible|#bad)), extra=#(#bad|#audible))
                        except Exception as $e:
                            $x = $e
                        """, COMPUTED);
        latent(g);
        statements(g);
        arguments(g);
    }

    /** The argument raises only in some other world, so these need no handler and can stand anywhere. */
    private static void latent(Grammar g) {
        g.rule("erring")
                .add("latent", 9, "#precarious($v)\n#prior\n#take(#send($v))")
                .add("latent-expression", 3, """
                $v = #(inputs['n']|inputs['size'])
                #prior
                #take(#send(#(6 // $v|{1: 3, 2: 4}[$v])))
                """, COMPUTED);
        g.rule("precarious")
                .add("handler-unbinds", 3, """
                        $1 = #int
                        try:
                            $x = #read
                        except ToolError as $1:
                            $x = #int
                        """)
                .add("deleted", 2, """
                        $1 = #int
                        if not inputs['flag']:
                            del $1
                        """)
                .add("declared", 2, """
                        $1: int
                        if inputs['flag']:
                            $1 = #int
                        """)
                .add("one-branch", 1.5, """
                        if inputs['flag']:
                            $1 = #int
                        """)
                .add("result", 1.5, """
                        try:
                            $1 = #read
                        except ToolError:
                            $x = #int
                        """)
                .add("loop", 1.5, """
                        for #($1|$i) in inputs['items']:
                            $1 = #int
                        """);
    }

    /** The variables are bound in the call's own block, since a careful pass trusts no others. */
    private static void statements(Grammar g) {
        g.rule("doomed")
                .add("argument", 5, "#prior\n#take(#(#echo(#bad)|#echo(#bad)|#echo(#bad)|#put('doc'|#bad)))")
                .add("never-bound", 2, "#prior\n#take(#send(undefined))", RAISES)
                .add("item", 4, "$v = #([#int]|{'a': #int})\n#prior\n#take(#send($v[9]))", RAISES, COMPUTED)
                .add(
                        "operator",
                        3,
                        "$v = 0\n#prior\n#take(#send(#(1 // $v|$v + 'a'|$v.absent|len($v))))",
                        RAISES,
                        COMPUTED)
                .add("unbound", 9, "$v = #int\n#unbind($v)\n#(|#prior)\n#take(#send($v))", RAISES)
                .add("only-declared", 1.5, "$v: int\n#prior\n#take(#send($v))", RAISES)
                .add(
                        "part-of-result",
                        3,
                        "$v = #(#read|#echo([#int]))\n#take(#echo(#($v[9]|$v['a']|$v + 'a')))",
                        RAISES,
                        COMPUTED)
                .add("bound-later", 1, "#prior\n#take(#send($v))\n$v = #int", RAISES)
                .add("maybe-bound", 2, """
                        if #no:
                            $v = #int
                        #prior
                        #take(#send($v))
                        """, RAISES);
        g.detail("prior")
                .add("assign", 3, "$x = #int", AT_MODULE)
                .add("read", 2, "$x = #read")
                .add("effect", 3, "#effect");
    }

    private static void arguments(Grammar g) {
        g.rule("faulty")
                .add("name", 2, "undefined", RAISES)
                .add("key", 3, "inputs['absent']", RAISES, COMPUTED)
                .add("divide", 2, "#atom // 0", RAISES, COMPUTED)
                .add("index", 1, "[][0]", RAISES, COMPUTED)
                .add("attribute", 1, "inputs.absent", RAISES, COMPUTED)
                .add("call", 1, "#failing", NESTED, COMPUTED);
        g.rule("bad")
                .add("raises", 5, "#faulty")
                .add("not-json", 2, "#({1}|b'x'|1j|...|[{1}]|range(2)|{(1,): 2})", RAISES)
                .add("variable", 2, """
                        $v = #({1}|b'x'|range(2)|[b'x'])
                        ---
                        $v
                        """, RAISES)
                .add("cycle", 1, """
                        $v = {}
                        $v['b'] = #($v|[$v])
                        ---
                        $v
                        """, RAISES)
                .add("iterator", 0.7, """
                        $it = iter([#int])
                        ---
                        $it
                        """, RAISES)
                .add("watchful", 1, "#spy(#(__deepcopy__|__iter__|__reduce_ex__|__hash__)|#trace|1)", RAISES);
    }
}
