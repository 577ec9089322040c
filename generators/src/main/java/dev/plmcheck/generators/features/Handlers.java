package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.PYTHON_312;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** Calls in and around every clause of {@code try} and {@code with}, re-raising and chaining. */
final class Handlers {
    private Handlers() {}

    static void define(Grammar g) {
        clauses(g);
        statements(g);
        chains(g);
    }

    private static void clauses(Grammar g) {
        g.detail("handler")
                .add("assigns", 4, """
                        except #caught:
                            $x = #int
                        """)
                .add("acts", 3, """
                        except #caught:
                            #effect
                        """)
                .add("calls", 2, """
                        except #caught:
                            $x = #call
                        """)
                .add("keeps", 3, """
                        except #caught as $e:
                            #($x = $e|$x = $e|$Log.append($e)|print($e))
                        """)
                .add("bare", 1, """
                        except:
                            #(pass|#effect)
                        """);
        g.detail("caught")
                .add("exact", 5, "ToolError")
                .add("base", 4, "#(Exception|RuntimeError|BaseException)")
                .add("tuple", 1, "(KeyError, ToolError)")
                .add("other", 0.7, "ValueError");
        g.rule("raising")
                .add("divide", 2, "$x = 1 // 0", RAISES)
                .add("raise", 2, "raise ValueError(#int)", RAISES)
                .add("key", 2, "$x = inputs['absent']", RAISES)
                .add("name", 1, "$x = undefined", RAISES)
                .add("assert", 1, "assert #no", RAISES)
                .add("convert", 1, "$x = int('x')", RAISES)
                .add("unpack", 0.5, "$x, $y = #int, 0, 0", RAISES)
                .add("tool", 2, "$x = #failing")
                .add("callee", 1, "#elsewhere(raise ValueError(#int))", RAISES);
    }

    private static void statements(Grammar g) {
        g.rule("handled")
                .add("body", 3.5, """
                        try:
                            #gap
                            #take(#call)
                            #(|#simple)
                        #handler
                        """)
                .add("then-used", 2.5, """
                        $v = #int
                        try:
                            $v = #call
                        #handler
                        #use($v)
                        """)
                .add("call-after", 2, """
                        try:
                            $x = #call
                        #handler
                        #take(#call)
                        """)
                .add("fallback", 2.5, """
                        try:
                            $n = #read
                        except ToolError:
                            $n = #call
                        """)
                .add("else", 2, """
                        try:
                            #simple
                        #handler
                        else:
                            #take(#call)
                        """)
                .add("finally", 2.5, """
                        try:
                            #take(#call)
                            #(|#effect)
                        finally:
                            #simple
                        """)
                .add("finally-reads", 1.5, """
                        $v = #int
                        try:
                            $v = #call
                        finally:
                            $x = #(#send($v)|#get('k')|$v)
                        """)
                .add("handler-reads", 1.5, """
                        $v = #int
                        try:
                            $v = #int
                            #do(#(#call|#change('k')))
                            $v = #int
                        except ToolError:
                            $x = #(#send($v)|#get('k')|$v)
                        """)
                .add("every-clause", 1, """
                        try:
                            #simple
                        #handler
                        else:
                            #simple
                        finally:
                            #simple
                        """)
                .add("nested", 1.5, """
                        try:
                            try:
                                #take(#call)
                            #handler
                            #simple
                        #handler
                        """)
                .add("which-handler", 1.5, """
                        try:
                            #(#raising|#gap)
                            #take(#call)
                        except ToolError:
                            $x = #int
                        except Exception:
                            $x = #(#int|#call)
                        """)
                .add("really-fails", 2, """
                        try:
                            #gap
                            #take(#failing)
                            #simple
                        except ToolError as $e:
                            $x = #($e|$e.args|str($e)|#call)
                        """)
                .add("retry", 1.5, """
                        for $i in [0, 1]:
                            try:
                                $x = #(#call|#get('k'))
                                break
                            except ToolError:
                                #(#effect|#do(#incr('k')))
                        """)
                .add("finally-overrides", 1.5, """
                        def $f():
                            try:
                                return #call
                            finally:
                                #(return #call|#effect)
                        $r = $f()
                        """, NESTED)
                .add("finally-jumps", 1, """
                        for $i in [0, 1]:
                            try:
                                $x = #each($i)
                            finally:
                                #(continue|break)
                        """)
                .add("in-callee", 1.5, """
                        def $f():
                            $x = #call
                            #(|#trace)
                            return $x
                        try:
                            $y = $f()
                        #handler
                        """)
                .add("with", 2.5, """
                        with #manager#(| as $w):
                            #take(#call)
                            #(|#simple)
                        #(|#take(#call))
                        """)
                .add("with-suppresses", 1, """
                        with #managing(pass|True):
                            #raising
                            #take(#call)
                        """)
                .add("group", 1, """
                        try:
                            $x = #call
                            $y = #int
                        except* ToolError#(| as $e):
                            $z = #(#int|#call)
                        """);
    }

    private static void chains(Grammar g) {
        g.rule("handled")
                .add("re-raised", 2, """
                        try:
                            #take(#call)
                        except ToolError as $e:
                            #gap
                            raise#(| $e| ValueError(#int)| ValueError(#int) from $e| KeyError from None)
                        """)
                .add("chained-with-call", 2, """
                        try:
                            raise ValueError(#(#call|#call|#side)) from #(KeyError(#side)|KeyError(#call)|None)
                        except ValueError as $e:
                            $r = $e
                        """, RAISES, NESTED)
                .add("raised-in-callee", 2, """
                        def $f():
                            return #call
                        try:
                            $x = $f()
                        #handler
                        """)
                .add("has-context", 1.5, """
                        try:
                            #raising
                        except Exception:
                            #take(#call)
                        """)
                .add("has-no-context", 1, """
                        $v = #read
                        try:
                            #raising
                        except Exception:
                            $x = $v
                        """)
                .add("error-as-argument", 1, """
                        try:
                            $x = #read
                        except ToolError as $e:
                            $x = #echo(str($e))
                        """, COMPUTED)
                .add("own-tool-error", 1, """
                        try:
                            #gap
                            $x = #echo(#hidden(raise #(ToolError|StopIteration|KeyboardInterrupt)('mine')))
                        except BaseException as $e:
                            $x = $e
                        """, RAISES, COMPUTED);
        // The program's last scene may end it.
        g.rule("fatal")
                .add("raises", 3, """
                        #simple
                        #raising
                        #take(#call)
                        """)
                .add("exits", 0.5, """
                        #simple
                        #leave(#test|raise SystemExit)
                        #take(#call)
                        """, RAISES)
                .add("doomed", 10, "#doomed")
                .add("redefined", 2, """
                        $v = #int
                        #redefine($v)
                        #take(#send($v))
                        """, RAISES);
        g.rule("redefine")
                .add("import", 1, "import math as $1")
                .add("def", 1, """
                        def $1():
                            pass
                        """)
                .add("class", 1, """
                        class $1:
                            pass
                        """)
                .add("type-alias", 1, "type $1 = int", PYTHON_312);
    }
}
