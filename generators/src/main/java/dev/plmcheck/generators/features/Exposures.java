package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.DOCSTRINGS;
import static dev.plmcheck.generators.grammar.Trait.LINE_NUMBERS;
import static dev.plmcheck.generators.grammar.Trait.MULTI_LINE;
import static dev.plmcheck.generators.grammar.Trait.REFLECTION;

import dev.plmcheck.generators.grammar.Grammar;

/** What Python shows a program of its own source and namespaces: docstrings, line numbers, names. */
final class Exposures {
    private Exposures() {}

    static void define(Grammar g) {
        g.rule("opening")
                .add("docstring", 4, """
                        'What this program does.'
                        $n = #lookup(#price)
                        $r = __doc__
                        """, DOCSTRINGS)
                .add("future", 3, """
                        #(|'What this program does.')
                        from __future__ import annotations
                        $n = #lookup(#price)
                        #(|$x: #lookup('pen') = 1)
                        """)
                .add("names", 5, "#alien = #int\n#alien = #int")
                .add("clash", 2, "#clashing");
        g.rule("exposed")
                .add("function-docstring", 3, """
                        def $f():
                            'What it does.'
                            $x = #read
                            return $x
                        $r = [$f(), $f.__doc__]
                        """, DOCSTRINGS)
                .add("class-docstring", 1, """
                        class $cls:
                            'What it is.'
                            a = #read
                        $r = $cls.__doc__
                        """, DOCSTRINGS)
                .add("no-docstring", 1, """
                        def $f():
                            $x = #read
                            'Not a docstring.'
                            return $x
                        $r = [$f(), $f.__doc__]
                        """, DOCSTRINGS)
                .add("function-name", 1, """
                        def $f($p: int = #int) -> int:
                            $x = #send($p)
                            return $x
                        $r = [$f(), $f.__name__, $f.__qualname__, $f.__defaults__, list($f.__annotations__)]
                        """)
                .add("line-number", 1.5, """
                        try:
                            #gap
                            #(#take(#call)|#raising)
                        except Exception as $e:
                            $x = $e.__traceback__.tb_lineno
                        """, LINE_NUMBERS)
                .add("over-lines", 2, "$r = #tool(echo|#lines)", MULTI_LINE)
                .add("value-on-next-line", 1.5, """
                        $r = (
                            #call
                        )
                        """, MULTI_LINE)
                .add("argument-raises-on-its-line", 1, """
                        try:
                            $x = #tool(echo|#below(#faulty))
                        except Exception as $e:
                            $x = $e
                        """, MULTI_LINE)
                .add("long-string", 1, """
                        $r = #echo('''tool('get', 'k')''')
                        $s = '''one
                        two'''
                        """, MULTI_LINE)
                .add("wide-characters", 1, "$é = 'ü☃'; $r = #read");
        g.rule("lines").add("keywords", 1, "\n    value=#atom,\n    extra=#(#int|#read)");
        g.rule("below").add("argument", 1, "\n    #named(value|$1)");
        reflection(g);
    }

    private static void reflection(Grammar g) {
        g.rule("reflected")
                .add("locals", 2.5, """
                        def $f($p):
                            $x = #send($p)
                            return sorted(#(locals()|vars()|dir()))
                        $r = $f(#int)
                        """, REFLECTION)
                .add("locals-as-arguments", 1, """
                        def $f(value):
                            $x = #read
                            return #tool(echo|**locals())
                        $r = $f(#int)
                        """, REFLECTION)
                .add("class-namespace", 1.5, """
                        class $cls:
                            a = #read
                        $r = [$i for $i in #(vars($cls)|dir($cls)|$cls.__dict__) if $i[-2:] != '__']
                        """, REFLECTION)
                .add("rebinds", 2.5, """
                        $v = #int
                        #(globals()['$v'] = #int|exec('$v = #int')|globals().update($v=#int)|vars()['$v'] = #int)
                        #take(#send($v))
                        """, REFLECTION)
                .add("reads", 2, """
                        $v = #read
                        $r = #(eval('$v')|globals()['$v']|'$v' in #(globals|locals|dir)())
                        """, REFLECTION)
                .add("evaluated-argument", 1, """
                        def $f($p):
                            #gap
                            $x = #echo(#(eval('$p')|locals()['$p']))
                            return $x
                        $r = $f(#int)
                        """, REFLECTION)
                .add("evaluated-write", 1, """
                        #(exec|eval)("incr('k')")
                        #take(#get('k'))
                        """, REFLECTION)
                .add("star-import", 1, """
                        tau = #int
                        from math import *
                        #take(#send(tau))
                        """, REFLECTION);
    }
}
