package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Builder;
import dev.plmcheck.generators.grammar.Grammar;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Every form of argument: loud, raising, unpacked, oddly named, and not JSON. */
final class Arguments {
    private Arguments() {}

    private static final List<String> PLUMBING =
            List.of("name", "handle", "self", "args", "kwargs", "tool", "fn", "key", "thunk", "func", "cls", "call");

    static void define(Grammar g) {
        g.rule("argued")
                .add("loud", 12, """
                        #gap
                        #take(#send(#loud))
                        """, COMPUTED)
                .add("loud-inside", 4, """
                        #gap
                        #take(#echo(#buried))
                        """, COMPUTED)
                .add("in-order", 4, "#take(#several)", COMPUTED)
                .add("call", 3, "#take(#send(#call))", COMPUTED, NESTED)
                .add("unpacked", 6, """
                        #gap
                        #take(#unpacked)
                        """)
                .add("keywords", 7, "#take(#tool(echo|#named(value|#atom), #keywords))")
                .add("values", 3, "#take(#echo(#value))")
                .add("value-in-variable", 2, """
                        $v = #value
                        #take(#echo($v))
                        """)
                .add("raises", 6, """
                        try:
                            #(#effect|#simple)
                            #take(#(#echo(#bad)|#echo(#bad)|#put('doc'|#bad)))
                        except Exception as $e:
                            $x = #($e|type($e).__name__)
                        """)
                .add("raises-after-loud", 1, """
                        try:
                            $x = #tool(echo|#named(value|#(#loud|#bad)), extra=#(#bad|#loud))
                        except Exception as $e:
                            $x = $e
                        """, COMPUTED)
                .add("subclass", 1, """
                        class $cls(#(list|dict|str|int)):
                            pass
                        $v = $cls()
                        #take(#echo($v))
                        """)
                .add(
                        "computed-name",
                        1,
                        "#take(tool(#('ec' + 'ho'|['echo'][#loud * 0]|'echo' if #test else 'incr'), #int))",
                        BY_STRING,
                        INDIRECT);
        forms(g);
        errors(g);
    }

    private static void forms(Grammar g) {
        g.rule("buried")
                .add("display", 3, "#([#loud]|{'a': #loud}|(0, #loud))")
                .add("operand", 2, "#(#loud + 1|-#loud|#loud > 0)")
                .add("lazy", 1.5, "#(#loud if #test else 0|#test and #loud)")
                .add("index", 1, "[#int][#loud * 0]")
                .add("comprehension", 1, "[#loud for $i in [0]]")
                .add("formatted", 2.5, "f\"#({#spy(__format__|#trace|'a')}|{#spy(__repr__|#trace|'a')!r})\"")
                .add("text", 1, "#(str(#spy(__str__|#trace|'a'))|'%s' % #spy(__str__|#trace|'a'))")
                .add("iterated", 1, "[*#spy(__iter__|#trace|iter([1]))]")
                .add("hashed", 0.5, "len({#spy(__hash__|#trace|1)})")
                .add("consumes", 3, """
                        $it = iter([#int, #int])
                        ---
                        #(list($it)|sum($it)|[*$it]|[$i for $i in $it]|0 in $it|sorted($it))
                        """)
                .add("counts", 1, """
                        $v = {}
                        ---
                        $v.setdefault(len($v), #int)
                        """);
        g.rule("several")
                .add("keywords", 4, "#tool(echo|#(value=#loud, extra=#loud|z=#loud, value=#loud, a=#loud))")
                .add("both", 2, "#tool(echo|#loud, extra=#loud)")
                .add("write", 2, "#put(#loud|#loud)")
                .add("keyword-before-star", 1, "#tool(echo|extra=#loud, *[#loud])")
                .add("around-double-star", 1, "#tool(echo|z=#loud, **{'value': #loud}, a=#loud)")
                .add("walrus", 1, "#tool(echo|value=($w := #int), extra=$w)");
        g.rule("unpacked")
                .add("list", 2, """
                        $v = [#int]
                        ---
                        #tool(echo|*$v)
                        """)
                .add("iterator", 3, """
                        $it = #(iter([#int])|($i for $i in [#int]))
                        ---
                        #tool(echo|*$it)
                        """)
                .add("dict", 3, """
                        $v = {'value': #int#(|, 'name': 1|, 'a b': 1)}
                        ---
                        #tool(echo|**$v)
                        """)
                .add(
                        "both",
                        1.5,
                        "#tool(echo|#(*[#int], **{'extra': 1}|value=#int, **{'extra': 1}|**{'a': 1}, **{'value': #int}))")
                .add("mapping", 1, """
                        class $cls:
                            def keys(self):
                                #trace
                                return ['value']
                            def __getitem__(self, key):
                                return #int
                        $o = $cls()
                        ---
                        #tool(echo|**$o)
                        """)
                .add("name-too", 1, "tool(*['echo', #int])", BY_STRING, INDIRECT);
        g.rule("keywords").add("plumbing", 1, Arguments::keywords);
    }

    /** Keywords that a pass's own functions may have for parameters. */
    private static String keywords(Builder b, List<String> args) {
        Set<String> names = new LinkedHashSet<>();
        List<String> learnt = b.vocabulary().keywords();
        for (int left = 1 + b.dice().below(8); left > 0; left--) {
            names.add(b.dice().pickEarly(learnt.isEmpty() || b.dice().chance(0.4) ? PLUMBING : learnt));
        }
        return String.join("=1, ", names) + "=1";
    }

    private static void errors(Grammar g) {
        g.rule("faulty")
                .add("name", 2, "$undefined", RAISES)
                .add("key", 3, "inputs['absent']", RAISES, COMPUTED)
                .add("divide", 2, "#atom // 0", RAISES, COMPUTED)
                .add("index", 1, "[][0]", RAISES, COMPUTED)
                .add("attribute", 1, "inputs.absent", RAISES, COMPUTED)
                .add("call", 1, "#failing", NESTED, COMPUTED);
        g.rule("bad")
                .add("raises", 5, "#faulty")
                .add("not-json", 1.5, "#({1}|b'x'|1j|...|[{1}]|range(2))", RAISES)
                .add("variable", 2, """
                        $v = #({1}|b'x'|range(2)|[b'x'])
                        ---
                        $v
                        """, RAISES)
                .add("iterator", 0.7, """
                        $it = iter([#int])
                        ---
                        $it
                        """, RAISES)
                .add("watchful", 1, "#spy(#(__deepcopy__|__iter__|__reduce_ex__|__hash__)|#trace|1)", RAISES);
    }
}
