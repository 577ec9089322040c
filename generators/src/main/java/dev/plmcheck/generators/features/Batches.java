package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;

import dev.plmcheck.generators.grammar.Builder;
import dev.plmcheck.generators.grammar.Grammar;
import java.util.ArrayList;
import java.util.List;

/** Runs of neighbouring calls, which passes start together and wait for together. */
final class Batches {
    private Batches() {}

    static void define(Grammar g) {
        g.rule("batched")
                .add("two", 2.5, """
                        $n = #read
                        $m = #call
                        """)
                .add("three", 2.5, """
                        $n = #call
                        $m = #read
                        $r = #call
                        """)
                .add("dependent", 2.5, """
                        $n = #read
                        $r = #mention($n)
                        """)
                .add("depends-on-first", 2, """
                        $v = #int
                        $v = #read
                        $r = #read
                        $s = #mention($v)
                        """)
                .add("depends-on-any-target", 1.5, """
                        $v = #int
                        #($x = $v|$v = $x) = #read
                        $r = #mention($v)
                        """)
                .add("depends-on-any-value", 1.5, """
                        $v = #echo(#(None|#falsy|#value))
                        $r = #echo(#($v|[$v]))
                        """)
                .add("chosen-key", 1.5, """
                        $v = #lookup('choose')
                        $n = #lookup($v)
                        """)
                .add("through-assignment", 1.5, """
                        $n = #read
                        $m = #($n|$n + 1)
                        $r = #send($m)
                        """)
                .add("chains", 1.5, """
                        $n = #read
                        $r = #send($n)
                        $m = #read
                        $s = #send($m)
                        """)
                .add("result-shared", 1.5, """
                        $v = #echo([#int])
                        $r = #echo($v[0])
                        $s = #echo($v)
                        """, COMPUTED)
                .add("same-target", 1.5, """
                        $n = #read
                        $n = #call
                        """)
                .add("overwrites-argument", 1.5, """
                        $v = #int
                        $r = #send($v)
                        $v = #read
                        """)
                .add("used-in-reverse", 1.5, """
                        $n = #read
                        $m = #read
                        $r = $m
                        $s = $n
                        """)
                .add("handled", 2.5, """
                        $v = $w = 0
                        try:
                            $v = #read
                            $w = #call
                        except ToolError:
                            $x = $v
                        """)
                .add("loud-second", 1.5, """
                        $n = #read
                        $m = #echo(#loud)
                        """, COMPUTED)
                .add("ignored", 1.5, "#read\n#call", BARE)
                .add("tuple", 1.5, "$n, $m = #read, #call", NESTED)
                .add("one-line", 1.5, "$n = #read; #($m = #read|#trace; $m = #call)")
                .add("many", 1, (b, args) -> many(b));
    }

    /** Past the sizes at which a pass may split a batch or run out of one-digit names. */
    private static String many(Builder b) {
        List<String> lines = new ArrayList<>();
        for (int left = 4 + b.dice().below(8); left > 0; left--) {
            lines.add(b.fresh("x") + " = " + b.write("echo", b.write("int")));
        }
        return String.join("\n", lines);
    }
}
