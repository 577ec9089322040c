package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;

import dev.plmcheck.generators.grammar.Grammar;

/** Work that looks needless and is not, and values that look constant and are not. */
final class Redundancies {
    private Redundancies() {}

    static void define(Grammar g) {
        g.rule("redundant").add("write", 4, "#needless").add("input", 3, "#unsettled", COMPUTED);
        writes(g);
        inputs(g);
    }

    private static void writes(Grammar g) {
        g.rule("needless")
                .add("overwritten", 3, "#put($Key|#int)\n#put($Key|#int)", BARE)
                .add("repeated", 3, "$Write\n$Write", BARE)
                .add("overwritten-later", 1, "#do(#put($Key|#int))\n#gap\n#do(#put($Key|#int))")
                .add("unchanged", 1, "$n = #get($Key)\n#do(#put($Key|$n))")
                .add("read-back", 2, "#do(#put('kept'|#value))\n$r = #get('kept')")
                .add("read-back-changed", 1, """
                        $v = [#int]
                        #do(#put('kept'|$v))
                        #(|$v.append(#int))
                        $r = #get('kept')
                        """);
    }

    /** {@code inputs} is a variable like any other. */
    private static void inputs(Grammar g) {
        g.rule("unsettled").add("between-reads", 1, """
                $r = #echo(inputs['size'])
                #nest(#resize)
                $s = #echo(inputs['size'])
                """);
        g.rule("resize")
                .add("item", 4, "inputs['size'] #(=|+=) #int")
                .add("method", 1, "inputs.update(size=#int)")
                .add("alias", 1.5, """
                        $v = inputs
                        ---
                        $v['size'] = #int
                        """)
                .add("callee", 1, "#elsewhere(inputs['size'] = #int)")
                .add("rebound", 1, "inputs = {**inputs, 'size': #int}", AT_MODULE);
    }
}
