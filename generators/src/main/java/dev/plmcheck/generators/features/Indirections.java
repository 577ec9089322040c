package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.OPERATOR;

import dev.plmcheck.generators.grammar.Grammar;

/** Code that runs where the source shows no sign of it: in callees, and in objects' implicit methods. */
final class Indirections {
    private Indirections() {}

    static void define(Grammar g) {
        callees(g);
        objects(g);
        managers(g);
    }

    /** Each runs the statements $1 from a statement that does not contain them. */
    private static void callees(Grammar g) {
        g.detail("pure").add("builtin", 1, "#(len|len|str|abs|sorted|int|round|min|max|sum)");
        g.rule("elsewhere")
                .add("function", 4, """
                        def $f():
                            $1
                        ---
                        #do($f())
                        """)
                .add("two-deep", 1.5, """
                        def $f():
                            $g()
                        def $g():
                            $1
                        ---
                        #do($f())
                        """)
                .add("alias", 1, """
                        def $f():
                            $1
                        $g = #($f|lambda: $f())
                        ---
                        #do($g())
                        """)
                .add("callback", 1, """
                        def $f($p):
                            $1
                            return 0
                        ---
                        $x = #(sorted([1], key=$f)|list(map($f, [1]))|[$f($i) for $i in [1]])
                        """)
                .add("anywhere", 2, """
                        def $f():
                            $1
                        ---
                        #site($f())
                        """)
                .add("decorator", 1.5, """
                        def $f($p):
                            $1
                        ---
                        @$f
                        def $g():
                            pass
                        """)
                .add("default", 1, """
                        def $f():
                            $1
                        ---
                        def $g($p=$f()):
                            pass
                        """)
                .add("generator", 1.5, """
                        def $f():
                            $1
                            yield 1
                        $g = $f()
                        ---
                        #($x = next($g)|$x, = $g|$x = [*$g]|$x = 1 in $g)
                        """)
                .add("method", 1.5, "#do(#spy(run|$1|None).run())")
                .add("implicit", 3, "$x = #hidden($1)")
                .add("store", 1, "#(#spy(__setitem__|$1|None)[0] = 1|#spy(__setattr__|$1|None).a = 1)")
                .add("condition", 4, """
                        if #spy(__bool__|$1|True):
                            pass
                        """)
                .add("builtin-redefined", 1.7, """
                        def $Pure($p):
                            $1
                        $x = $Pure(1)
                        del $Pure
                        """)
                .add("builtin-wrapped", 2, """
                        def $Pure(*args, $p=$Pure, **$q):
                            $1
                            return $p(*args, **$q) if args else 0
                        ---
                        $x = $Pure()
                        """, AT_MODULE)
                .add("decorated", 1.5, """
                        def $g($p):
                            def $h():
                                $1
                            return $h
                        @$g
                        def $f():
                            return 0
                        ---
                        #do($f())
                        """)
                .add("redefined", 1.5, """
                        def $f():
                            return 0
                        def $f():
                            $1
                        ---
                        #do($f())
                        """)
                .add("passed-to-harmless", 1.5, """
                        def $f($p):
                            return #(1 in $p|$p == [*$p]|len([*$p]))
                        def $g():
                            $1
                            yield 1
                        $h = $g()
                        ---
                        #do($f($h))
                        """)
                .add("loop", 1.3, """
                        def $f():
                            $1
                            yield 1
                        $g = $f()
                        ---
                        for $i in $g:
                            pass
                        """)
                .add("enter", 1.2, """
                        class $cls:
                            def __enter__(self):
                                $1
                            def __exit__(self, *error): pass
                        $o = $cls()
                        ---
                        with $o:
                            pass
                        """)
                .add("constructor", 1, """
                        class $cls:
                            def __init__(self):
                                $1
                        ---
                        $x = $cls()
                        """)
                .add("class-body", 1, """
                        class $cls:
                            $1
                        """)
                .add("exit", 1.3, """
                        class $cls:
                            def __enter__(self):
                                pass
                            def __exit__(self, *error):
                                $1
                        $o = $cls()
                        ---
                        with $o:
                            pass
                        """);
    }

    private static void objects(Grammar g) {
        // An object whose method $1 runs $2 and returns $3.
        g.rule("spy").add("instance", 1, """
                class $cls:
                    def $1(self, *args):
                        $2
                        return $3
                $o = $cls()
                ---
                $o
                """);
        g.rule("implicit").add("traced", 1, "#hidden(#trace)");
        // An integer that runs $1, though it is written with no call.
        g.rule("hidden")
                .add("getitem", 2.5, "#spy(__getitem__|$1|#int)[#(0|'a')]")
                .add("property", 2.5, """
                        class $cls:
                            @property
                            def a(self):
                                $1
                                return #int
                        $o = $cls()
                        ---
                        $o.a
                        """)
                .add("getattr", 1, "#spy(__getattr__|$1|#int).a")
                .add("missing", 1, """
                        class $cls(dict):
                            def __missing__(self, key):
                                $1
                                return #int
                        $o = $cls()
                        ---
                        $o['a']
                        """)
                .add("binary", 2, "(#(#spy(__add__|$1|#int) + 1|2 * #spy(__rmul__|$1|#int)))")
                .add("unary", 1, "(-#spy(__neg__|$1|#int))")
                .add("compare", 1.5, "(#(#spy(__lt__|$1|#int) < 1|#spy(__eq__|$1|#int) == 1))")
                .add("contains", 1, "(1 in #spy(__contains__|$1|True))", OPERATOR)
                .add("truth", 1.5, "(#(1 if #spy(__bool__|$1|True) else 2|#spy(__bool__|$1|False) or 2))")
                .add("index", 0.5, "[4, 5][#spy(__index__|$1|1)]")
                .add("builtin", 1.5, "#(len(#spy(__len__|$1|2))|int(#spy(__int__|$1|2))|abs(#spy(__abs__|$1|2)))");
    }

    private static void managers(Grammar g) {
        g.detail("manager")
                .add("tracing", 3, "#managing(#trace|False)")
                .add("suppressing", 3, "#managing(#trace|True)")
                .add("recording", 1, "#managing($Log.append(error[1])|True)")
                .add("writing", 2, "#managing(#do(#incr('k'))|False)");
        g.detail("managing").add("instance", 1, """
                class $cls:
                    def __enter__(self):
                        return #(#int|#incr('k')|$Noter(#int))
                    def __exit__(self, *error):
                        $1
                        return $2
                ---
                $cls()
                """);
    }
}
