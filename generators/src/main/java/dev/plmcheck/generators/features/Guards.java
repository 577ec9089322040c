package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.IF;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** Calls that may never be reached, so that starting them early is waste or worse. */
final class Guards {
    private Guards() {}

    static void define(Grammar g) {
        g.rule("guarded")
                .add("if", 3.5, """
                        #gap
                        if #no:
                            #take(#call)
                        """)
                .add("else", 2.5, """
                        if #test:
                            #take(#call)
                        else:
                            #take(#call)
                        """)
                .add("only-else", 1.5, """
                        if #yes:
                            #effect
                        else:
                            #take(#call)
                        """)
                .add("elif", 1.5, """
                        if #test:
                            #simple
                        elif #test:
                            #take(#call)
                        """)
                .add("inner-if", 1.5, """
                        if #yes:
                            #gap
                            if #no:
                                #take(#call)
                        """)
                .add("both-branches", 1.5, """
                        if #(#test|#incr('k')):
                            #gap
                            $x = $Call
                        else:
                            #($x|$y) = $Call
                        """)
                .add("branches-differ-in-argument", 1.5, """
                        if #test:
                            $r = #echo(#(1|#int))
                        else:
                            $r = #echo(#(True|#int))
                        """)
                .add("condition-changes", 1.5, """
                        $v = #(0|1)
                        $v = #(1 - $v|#echo(1 - $v))
                        if $v:
                            #take(#call)
                        """)
                .add("condition-changes-inside", 1, """
                        $v = 1
                        if $v:
                            $v = 0
                            #take(#call)
                        """)
                .add("loud-condition", 1.5, """
                        #gap
                        if #(#loud|#spy(__bool__|#trace|True)):
                            #take(#read)
                        """)
                .add("by-result", 1.5, """
                        $v = #read
                        if $v #(>|<) 0:
                            #take(#call)
                        """)
                .add("protects-argument", 1.5, """
                        $v = []
                        if $v:
                            #take(#send($v[0]))
                        """, COMPUTED)
                .add("one-line", 1, "if #no: $x = #call", IF)
                .add("return", 4, """
                        def $f($p):
                            #nest(#leave($p|return #int))
                            $x = #call
                            return $x
                        $r = $f(#(1|1|#test))
                        """)
                .add("jump", 5, """
                        for $i in [1, 0]:
                            #nest(#leave($i|#(break|continue)))
                            #take(#(#call|#send($i)))
                        """)
                .add("jump-from-loop-else", 2, """
                        for $i in [0, 1]:
                            for $j in []:
                                pass
                            else:
                                #(break|continue)
                            #take(#call)
                        """)
                .add("dead-code", 1, """
                        def $f():
                            return #int
                            $x = #call
                        $r = $f()
                        """)
                .add("raise", 1.5, """
                        try:
                            #leave(#test|raise ValueError(#int))
                            #take(#call)
                        except ValueError:
                            #effect
                        """, RAISES)
                .add("uncalled", 1.5, """
                        def $f():
                            $x = #call
                            return $x
                        """)
                .add("case", 1.5, """
                        match #(#atom|#read):
                            case #(0|[]|str()|$v if $v < 0):
                                #take(#call)
                            case _:
                                #simple
                        """)
                .add("later-case", 1, """
                        match #atom:
                            case int():
                                #simple
                            case _:
                                #take(#call)
                        """);
        // Leaves by the statement $2 when $1 holds.
        g.detail("leave").add("if", 6, """
                        if $1:
                            $2
                        """).add("else", 1, """
                        if not $1:
                            pass
                        else:
                            $2
                        """);
    }
}
