package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;
import static dev.plmcheck.generators.grammar.Trait.NESTED;

import dev.plmcheck.generators.grammar.Builder;
import dev.plmcheck.generators.grammar.Grammar;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Every form of argument: loud, unpacked and oddly named. */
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
                .add("loud-inside", 10, """
                        #gap
                        #take(#echo(#buried))
                        """, COMPUTED)
                .add("in-order", 7, "#take(#several)", COMPUTED)
                .add("call", 2, "#take(#send(#call))", COMPUTED, NESTED)
                .add("unpacked", 5, """
                        #gap
                        #take(#unpacked)
                        """)
                .add("keywords", 4, "#take(#tool(echo|#named(value|#atom), #keywords))")
                .add("values", 3, "#take(#echo(#value))")
                .add("values-written", 2, "#do(#put('doc'|#(#value|{'b': [1.0, True, None], 'a': {'d': 0, 'c': ''}})))")
                .add("value-as-keyword", 1.5, "#take(#tool(echo|#named(value|#int), extra=#(#falsy|None|#value)))")
                .add("none", 1, "#take(#(#echo(None)|#put('doc'|None)))")
                .add("value-in-variable", 1.5, """
                        $v = #value
                        #take(#echo($v))
                        """)
                .add("subclass", 1, """
                        class $cls(#(list|dict|str|int)):
                            pass
                        $v = $cls()
                        #take(#echo($v))
                        """)
                .add("encoding-runs-code", 1.5, """
                        class $cls(dict):
                            def items(self):
                                #trace
                                return dict.items(self)
                        $v = $cls(a=#int)
                        #gap
                        #take(#echo(#($v|$v|[$v])))
                        """)
                .add(
                        "computed-name",
                        2,
                        "#take(tool(#('ec' + 'ho'|['echo'][#loud * 0]|'echo' if #test else 'incr'), #int))",
                        BY_STRING,
                        INDIRECT);
        forms(g);
    }

    private static void forms(Grammar g) {
        g.rule("buried")
                .add("display", 2, "#([#loud]|{'a': #loud}|(0, #loud))")
                .add("operand", 1.5, "#(#loud + 1|-#loud|#loud > 0)")
                .add("lazy", 1.5, "#(#loud if #test else 0|#test and #loud)")
                .add("index", 1, "[#int][#loud * 0]")
                .add("comprehension", 1, "[#loud for $i in [0]]")
                .add("formatted", 5, "f\"#({#spy(__format__|#trace|'a')}|{#spy(__repr__|#trace|'a')!r})\"")
                .add("text", 2, "#(str(#spy(__str__|#trace|'a'))|'%s' % #spy(__str__|#trace|'a'))")
                .add("iterated", 2.5, "[*#spy(__iter__|#trace|iter([1]))]")
                .add("hashed", 1, "len({#spy(__hash__|#trace|1)})")
                .add("consumes", 7, """
                        $it = iter([#int, #int])
                        ---
                        #(list($it)|sum($it)|[*$it]|[$i for $i in $it]|0 in $it|sorted($it)|any($it)|all($it)|max($it)|tuple($it))
                        """)
                .add("counts", 1, """
                        $v = {}
                        ---
                        $v.setdefault(len($v), #int)
                        """);
        g.rule("several")
                .add(
                        "keywords",
                        2.5,
                        "#tool(echo|#(value=#audible, extra=#audible|z=#audible, value=#audible, a=#audible))")
                .add("both", 1.5, "#tool(echo|#audible, extra=#audible)")
                .add("write", 1.5, "#put(#audible|#audible)")
                .add("keyword-before-star", 1, "#tool(echo|extra=#audible, *[#audible])")
                .add("around-double-star", 1, "#tool(echo|z=#audible, **{'value': #audible}, a=#audible)")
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
                .add("mapping", 2.5, """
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
                .add("name-too", 2.5, "tool(*['echo', #int])", BY_STRING, INDIRECT);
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
}
