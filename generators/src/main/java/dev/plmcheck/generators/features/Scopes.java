package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.PYTHON_312;
import static dev.plmcheck.generators.grammar.Trait.RAISES;
import static dev.plmcheck.generators.grammar.Trait.SLOW_IMPORT;

import dev.plmcheck.generators.grammar.Grammar;

/** Calls in functions, closures, classes and recursion, where a pass's temporaries and thunks change meaning. */
final class Scopes {
    private Scopes() {}

    static void define(Grammar g) {
        functions(g);
        classes(g);
    }

    private static void functions(Grammar g) {
        g.rule("scoped")
                .add("parameter", 2.5, """
                        def $f(#($p|$p, /|$p, *$q|$p=2, **$q)):
                            #gap
                            $x = #mention($p)
                            return $x
                        $r = [$f(#int), $f(#int)]
                        """)
                .add("hides-global", 1.5, """
                        $v = #int
                        def $f($v):
                            $x = #send($v)
                            return $x
                        $r = $f(#int)
                        """)
                .add("recursive", 2.5, """
                        def $f($p):
                            if $p == 0:
                                return 0
                            #recursion($f($p - 1)|#echo($p))
                        $r = $f(2)
                        """)
                .add("called-between", 2, """
                        def $f():
                            $x = #read
                            return $x
                        $r = #read
                        $s = $f()
                        $t = #read
                        """)
                .add("called-later", 2, """
                        $v = #int
                        def $f():
                            $x = #(#send($v)|#get('k'))
                            return $x
                        #($v = #int|#do(#change('k')))
                        $r = $f()
                        """)
                .add("lambda-called-later", 1.5, """
                        $v = #int
                        $f = lambda: #(#send($v)|#get('k'))
                        #($v = #int|#do(#change('k')))
                        $r = $f()
                        """, NESTED)
                .add("declared-outer", 2, """
                        $v = #int
                        def $f():
                            #(|#trace)
                            $Outer $v
                            #($v = #send($v)|$v = #read|$x = #send($v))
                            #(|#trace)
                        $f()
                        """)
                .add("closure", 1.5, """
                        def $f($p):
                            $v = #read
                            def $g():
                                nonlocal $v
                                $v += $p
                                $x = #send($v)
                                return $x
                            return $g
                        $h = $f(#int)
                        $r = [$h(), $h()]
                        """)
                .add("unbound-local", 1.5, """
                        $v = #int
                        def $f():
                            #trace
                            $x = #send($v)
                            $v = 0
                        try:
                            $f()
                        except NameError as $e:
                            $y = type($e).__name__
                        """, RAISES)
                .add("mutable-default", 1, """
                        def $f($p=#([]|#echo([]))):
                            $p.append(1)
                            $x = #echo($p)
                            return $x
                        $r = [$f(), $f()]
                        """)
                .add("wrapper", 1.5, """
                        def $f($p):
                            return #(#send($p)|#echo([$p, $p])|#echo(1))
                        #(|#wrapped($f))
                        $r = $f(#(#atom|#loud))
                        """, NESTED)
                .add("forwarding", 1, """
                        def $f(*args, **kwargs):
                            $x = tool(*args, **kwargs)
                            return $x
                        $r = [$f('get', 'k'), $f('incr', key='k'), $f('get', 'k')]
                        """, BY_STRING, INDIRECT)
                .add("decorated", 1, """
                        def $d($g):
                            return lambda: [$g(), $g()]
                        @$d
                        def $f():
                            $x = #call
                            return $x
                        $r = $f()
                        """)
                .add("generic", 0.5, """
                        def $f[$t0]($p: $t0):
                            $x = #send($p)
                            return $x
                        $r = $f(#int)
                        """, PYTHON_312);
        g.rule("wrapped").add("replaced", 1, "$1 = lambda $p: #int");
        g.rule("recursion")
                .add("call-after", 2, """
                        $x = $1
                        $y = $2
                        return [$x, $y]
                        """)
                .add("call-before", 1, """
                        $y = $2
                        $x = $1
                        return [$x, $y]
                        """)
                .add("one-expression", 1, "return #([$2, $1]|[$1, $2])", NESTED);
    }

    private static void classes(Grammar g) {
        g.rule("scoped")
                .add("class-body", 2.5, """
                        class $cls:
                            a = #int
                            b = #(#send(a)|#read)
                            #(|c = #read)
                        """)
                .add("class-hides-global", 1.5, """
                        $v = #int
                        class $cls:
                            $v = #int
                            b = #(#send($v)|[#echo($i) for $i in [$v]])
                        """)
                .add("method", 1.5, """
                        class $cls:
                            def __init__(self, $p):
                                self.a = #send($p)
                                self.b = #echo(self.a)
                        $r = $cls(#int)
                        """)
                .add("private-name", 1.5, """
                        class $cls:
                            def run(self, __p):
                                __x = #(#send(__p)|#tool(echo|value=1, __k=__p))
                                return __x
                        $r = $cls().run(#int)
                        """)
                .add("super", 1, """
                        class $cls(list):
                            def run(self):
                                #gap
                                $x = #echo(super().__len__())
                                return $x
                        $r = $cls().run()
                        """, COMPUTED)
                .add("method-named-like-a-tool", 1.5, """
                        #(#take({'k': #int}.get('k'))|#namesake)
                        """)
                .add("enum", 2, """
                        import enum
                        class $cls(enum.Enum):
                            A = #lookup(#price)
                            B = #echo(#int)
                        $r = [$i.name for $i in $cls]
                        """, SLOW_IMPORT)
                .add("namespace-watched", 1.5, """
                        class $meta(type):
                            def __new__(cls, name, bases, members):
                                return [key for key in members if key[-2:] != '__']
                        class $cls(metaclass=$meta):
                            a = #read
                            b = #read
                        """);
        g.rule("namesake")
                .add("lookup", 1, "#take(#spy(lookup|#trace|#int).lookup('book'))")
                .add("tool", 1, "#take(#spy(tool|#trace|#int).tool('lookup', 'book'))");
    }
}
