package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** Generators and coroutines: the world changes while they are suspended, and they may never resume. */
final class Suspensions {
    private Suspensions() {}

    static void define(Grammar g) {
        g.rule("suspended")
                .add("abandoned", 5, """
                        def $f():
                            #pause
                            $x = #call
                            yield $x
                        $g = $f()
                        $r = next($g)
                        """)
                .add("resumed", 2.5, """
                        $v = #int
                        def $f():
                            #pause
                            $x = #(#get('k')|#send($v))
                            yield $x
                        $g = $f()
                        next($g)
                        $v = #incr('k')
                        $r = next($g)
                        """)
                .add("call-before-yield", 2, """
                        def $f():
                            $x = #call
                            yield #int
                            yield $x
                        $g = $f()
                        $r = next($g)
                        """)
                .add("never-started", 1.5, """
                        def $f():
                            $x = #call
                            yield $x
                        $g = $f()
                        #effect
                        """)
                .add("loop", 2, """
                        def $f():
                            for $i in #items:
                                yield #each($i)
                        for $j in $f():
                            #(#effect|break)
                        """, NESTED)
                .add("yield-in-argument", 1.5, """
                        def $f():
                            #gap
                            $x = #(#send((yield))|[(yield), #call]|#echo((yield from [1])))
                            yield $x
                        $r = list($f())
                        """, COMPUTED)
                .add("sent", 1, """
                        def $f($v):
                            $v = yield
                            $x = #send($v)
                            yield $x
                        $g = $f(#int)
                        next($g)
                        $r = $g.send(#int)
                        """)
                .add("interleaved", 1.5, """
                        def $f($p):
                            yield
                            $x = #send($p)
                            yield $x
                        $r = list(zip($f(#int), $f(#int)))
                        """)
                .add("closed", 1, """
                        def $f():
                            try:
                                yield
                                $x = #call
                            finally:
                                #(#trace|$y = #call)
                        $g = $f()
                        next($g)
                        $g.close()
                        """, RAISES)
                .add("coroutine", 1.5, """
                        async def $g():
                            #(#do(#change('k'))|#trace)
                            return #int
                        async def $f():
                            $x = await $g()
                            $y = #(#get('k')|#echo(await $g()))
                            return $x, $y
                        #drive($f())
                        """)
                .add("coroutine-abandoned", 1, """
                        class $cls:
                            def __await__(self):
                                yield
                        async def $f():
                            await $cls()
                            $x = #call
                        $g = $f()
                        $g.send(None)
                        """)
                .add("async-for", 1, """
                        async def $g():
                            yield #int
                        async def $f($v):
                            async for $v in $g():
                                #(pass|#do(#change('k')))
                            $x = #(#send($v)|#get('k'))
                            return $x
                        #drive($f(0))
                        """)
                .add("async-with", 0.5, """
                        class $cls:
                            async def __aenter__(self): return #int
                            async def __aexit__(self, *error): return True
                        async def $f($v):
                            async with $cls() as $v:
                                $x = #send($v)
                            return $v
                        #drive($f(0))
                        """);
        // Never inside try or with, where an abandoned generator would run code when it is collected.
        g.rule("pause")
                .add("yield", 5, "yield #int")
                .add("assigned", 1.5, "$x = yield #int")
                .add("delegated", 3, "yield from [#int]")
                .add("nested", 1.5, """
                        #(if #yes|for $i in [0]):
                            yield #int
                        """);
        g.rule("drive").add("send", 1, """
                try:
                    $1.send(None)
                except StopIteration as $e:
                    $x = $e.value
                """);
    }
}
