package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** One call on every path, or on all but one; and code that no path reaches, which still decides what names mean. */
final class Forks {
    private Forks() {}

    static void define(Grammar g) {
        g.rule("forked")
                .add("elif", 3, """
                        if #no:
                            $x = $Read
                        elif #no:
                            $x = $Read
                        #(|else: $x = #($Read|#int))
                        """)
                .add("inner", 1.5, """
                        if #no:
                            $x = $Read
                        else:
                            #nest_maybe($x = $Read)
                        """)
                .add("cases", 3, """
                        match #int:
                            case 0:
                                $x = $Read
                            case #(1|_ if #no|$v if #no|_):
                                $x = $Read
                        """)
                .add("handler-too", 1, """
                        try:
                            $x = $Read
                        except ToolError:
                            $x = $Read
                        """)
                .add("else-after-exit", 2.5, """
                        def $f($p):
                            try:
                                #leave($p|return 0)
                            except KeyError:
                                pass
                            else:
                                $x = #read
                        $r = $f(1)
                        """)
                .add("suspended-inside", 2, """
                        def $f():
                            try:
                                yield #int
                                $x = #read
                            except ToolError:
                                pass
                        $g = $f()
                        $r = next($g)
                        """)
                .add("suspended-in-branches", 1, """
                        def $f():
                            if #yes:
                                yield #int
                                $x = $Read
                            else:
                                $x = $Read
                        $g = $f()
                        $r = next($g)
                        """)
                .add("dead-yield", 1.5, """
                        def $f():
                            return
                            yield #read
                        $r = $f() is None
                        """)
                .add("dead-binding", 1.5, """
                        $v = #int
                        def $f():
                            return $v
                            $v = #read
                        try:
                            $x = $f()
                        except NameError:
                            $y = #int
                        """, RAISES)
                .add("dead-declaration", 1, """
                        $v = #int
                        def $f():
                            if False:
                                $Outer $v
                            $v = #read
                        $f()
                        """);
        g.detail("nest_maybe").add("if", 1, """
                        if #no:
                            $1
                        """).add("loop", 1, """
                        for $i in []:
                            $1
                        """);
    }
}
