package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;
import static dev.plmcheck.generators.grammar.Trait.NESTED;

import dev.plmcheck.generators.grammar.Grammar;

/** Corners of the syntax tree that crash a pass which expects a field, a body or an argument to be there. */
final class Oddities {
    private Oddities() {}

    static void define(Grammar g) {
        g.rule("odd")
                .add("malformed-call", 3, """
                        if False:
                            $x = #(tool()|tool(name='lookup', key='book')|tool(3)|tool(None, 1)|tool(**inputs))
                        """, BY_STRING, INDIRECT)
                .add("unknown-tool", 1, """
                        if #no:
                            $x = #(tool('missing', 1)|tools.missing(1)|apis.shop.missing(1))
                        """)
                .add("dict-unpacking", 2, "$r = #({**$Dict, 'b': #call}|#echo({**$Dict}))", NESTED)
                .add("slices", 1, "$r = #echo($List[#(:|::-1|1:)])", COMPUTED)
                .add("constants", 1, "$r = [..., b'x', 1j, None, -0.0, 1e999, #call]", NESTED)
                .add("callee-is-a-call", 1, "$r = (lambda: lambda $p: $p)()(#call)", NESTED)
                .add("bare-annotation", 1, "$n: int\n$n = #read")
                .add("empty-bodies", 1.5, """
                        #(def $f()|class $cls|if #yes):
                            #(...|pass|'Only words.')
                        $n = #read
                        """)
                .add("required-keyword", 1, """
                        def $f(*, $p, $q=1):
                            $x = #send($p)
                            return
                        $f($p=#int)
                        """)
                .add("global-at-module", 0.7, """
                        global $v
                        $v = #int
                        $r = #echo($v)
                        """, AT_MODULE)
                .add("patterns", 1, """
                        match #echo([1, {'a': None}]):
                            case [1 | 2, {'a': None}] | ValueError(args=()):
                                #take(#call)
                        """, NESTED)
                .add("async-comprehension", 0.5, """
                        async def $f($p):
                            return [#echo($i) async for $i in $p]
                        """, NESTED);
    }
}
