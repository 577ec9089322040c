package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.DISPLAY;
import static dev.plmcheck.generators.grammar.Trait.MULTI_LINE;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** Expressions drawn freely, with calls for most of their leaves, so that any two places in one may both hold a call. */
final class Formulas {
    private Formulas() {}

    static void define(Grammar g) {
        g.rule("composed").add("safe", 3, "#hold(#safe_formula)").add("attempted", 1, """
                        try:
                            $x = #formula
                        except Exception as $e:
                            $x = $e
                        """, RAISES);
        g.rule("fatal").add("formula", 4, "$x = #formula", RAISES);
        g.rule("safe_formula").add("any", 1, (b, args) -> b.writeWithout(RAISES.bit(), "formula"));
        g.rule("formula")
                .add("number", 7, "#operation")
                .add("list", 2, "#([#term, #term]|[#term, #term, #term]|(#term, #term))", DISPLAY)
                .add("dict", 2.5, "{#term: #term, #term: #term}")
                .add("merged", 0.5, "{**{#term: #term}, #term: #term}")
                .add("set", 0.5, "{#term, #term}")
                .add("starred", 0.5, "[#term, *[#term], #term]")
                .add("slice", 1, "'abcdef'[#term:#term]")
                .add("arguments", 1.5, "#(max(#term, #term)|dict(b=#term, a=#term))")
                .add("tool-arguments", 1.5, "#tool(echo|#named(value|#term), extra=#term)", COMPUTED)
                .add("formatted", 0.5, "f\"{#inline(#call)} {#inline(#call)}\"")
                .add("over-lines", 1, "(\n    #term\n)", MULTI_LINE);
        // These three give integers.
        g.rule("operation")
                .add("arithmetic", 3, "#leaf #(+|-|*) #leaf")
                .add("three", 1.5, "#leaf #(+|*) #leaf #(-|*) #leaf")
                .add("division", 4, "#leaf #(//|%) #(#echo(0)|0|#leaf) + #leaf", RAISES)
                .add("boolean", 2, "#leaf #(and|or) #leaf")
                .add("booleans", 1, "#leaf #(and|or) #leaf #(and|or) #leaf")
                .add("conditional", 2, "#leaf if #leaf else #leaf")
                .add("comparison", 1, "#leaf #(<|==|>=) #leaf")
                .add("chain", 2.5, "#leaf #(<|>|==) #leaf #(<|>|!=) #leaf")
                .add("membership", 0.5, "#leaf in [#leaf, #leaf]")
                .add("unary", 0.5, "#(-|not )#leaf");
        g.detail("term").add("leaf", 6, "#leaf").add("operation", 1, "(#operation)");
        g.detail("leaf")
                .add("read", 10, "#read")
                .add("zero", 2, "#echo(0)")
                .add("write", 1.5, "#incr(#key)")
                .add("quiet", 4, "#(#atom|#atom|0)")
                .add("audible", 1, "#audible")
                .add("faulty", 3, "#(undefined|(#faulty))", RAISES);
    }
}
