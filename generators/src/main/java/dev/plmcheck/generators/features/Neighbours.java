package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** Facts that a pass may carry from one statement to the next, and what makes them untrue on the way. */
final class Neighbours {
    private Neighbours() {}

    static void define(Grammar g) {
        g.rule("neighbouring")
                .add("same-test", 1.5, """
                        $v = #(0|#int)
                        if $v:
                            $v = #(0|#echo(0))
                        else:
                            $v = #read
                        if $v:
                            #take(#call)
                        """)
                .add("same-test-one-armed", 1, """
                        $v = 0
                        if not $v:
                            $v = #read
                        if not $v:
                            #take(#call)
                        """)
                .add("same-loop", 1, """
                        for $i in [1, 2]:
                            #step($i)
                        for $i in [1, 2]:
                            #step($i)
                        """)
                .add("loop-of-steps", 2.5, """
                        for $i in #([1, 2]|range(2)):
                            #step($i)
                            #step($i)
                        """)
                .add("own-fallback", 2, """
                        $v = #int
                        $v = #(#echo(#falsy) or $v|#read and $v|$v if #read else 0|[#read, $v]|#read - $v)
                        $r = $v
                        """, NESTED)
                .add("alias-repointed", 2.5, """
                        $f = #(echo|tools.echo)
                        #nest($f = #(get|incr|str))
                        #take($f('k'))
                        """, INDIRECT)
                .add("alias-repointed-in-branch", 1, """
                        $f = echo
                        if #yes:
                            $f = #(get|incr|str)
                        $r = $f('k')
                        """, INDIRECT)
                .add("after-swallowed-exit", 1.5, """
                        def $f():
                            with #managing(pass|True):
                                #(return #read|return #failing|raise KeyError)
                            return #call
                        $r = $f()
                        """, RAISES)
                .add("after-caught-exit", 1, """
                        def $f():
                            try:
                                return #read
                            except ToolError:
                                pass
                            return #call
                        $r = $f()
                        """)
                .add("body-runs-later", 2, "#deferred");
        g.detail("step")
                .add("write", 3, "#put(#key|$1)", BARE)
                .add("read", 2, "#echo($1)", BARE)
                .add("assigned", 2, "$x = #each($1)")
                .add("trace", 2, "#observe($1)");
        // A definition's body runs any number of times, and none of them now.
        g.rule("deferred")
                .add("function", 1, """
                        def $f():
                            #(return|$x =) #read
                        $r = #(0|[$f(), $f()])
                        """)
                .add("coroutine-unused", 1, """
                        async def $f():
                            #(return|$x =) #read
                        """)
                .add("coroutine-twice", 1, """
                        async def $f():
                            #(return|$x =) #read
                        async def $g():
                            return [await $f(), await $f()]
                        #drive($g())
                        """);
    }
}
