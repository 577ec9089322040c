package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.DEF;
import static dev.plmcheck.generators.grammar.Trait.DISPLAY;
import static dev.plmcheck.generators.grammar.Trait.IN_FUNCTION;
import static dev.plmcheck.generators.grammar.Trait.NESTED;

import dev.plmcheck.generators.grammar.Builder;
import dev.plmcheck.generators.grammar.Grammar;
import dev.plmcheck.generators.grammar.Kind;
import java.util.List;

/** Constants, variables, conditions and visible effects: what every other feature is made of. */
final class Values {
    private Values() {}

    private static final List<String> PRICED = List.of("'book'", "'shipping'", "'pen'");

    static void define(Grammar g) {
        constants(g);
        variables(g);
        conditions(g);
        effects(g);
    }

    private static void constants(Grammar g) {
        // No two are equal, so a value that ends up in the wrong place shows.
        g.rule("int").add("next", 1, (b, args) -> String.valueOf(b.serial() + 2));
        g.rule("price").add("next", 1, (b, args) -> PRICED.get(b.serial() % PRICED.size()));
        g.detail("key").add("usual", 5, "'k'").add("other", 2, "'j'").add("priced", 1, "'book'");
        g.detail("atom").add("constant", 6, "#int").add("variable", 5, "#num").add("input", 0.5, "inputs['n']");
        g.detail("falsy").add("any", 1, "#(0|None|False|''|[]|{}|0.0)");
        g.rule("value")
                .add("number", 2, "#(#int|-#int|#int.5|1e100|12345678901234567890123)")
                .add("text", 2, "#('text'|'é ☃'|\"it's\"|'a\\nb'|'{0} %s'|'lookup'|'7')")
                .add("falsy", 3, "#falsy")
                .add("true", 1, "True")
                .add("list", 2, "#([#int, #int]|[[#int], []]|[#int]|[False, None]|[True, #int])")
                .add("tuple", 2, "#((#int, #int)|(#int,)|[(#int,)]|())", DISPLAY)
                .add("dict", 2, "#({'b': #int, 'a': #int}|{'a': [#int]}|{'error': 'none'}|{1: #int}|{**{'a': #int}})");
        g.detail("items")
                .add("numbers", 6, "[#int, #int]")
                .add("three", 2, "[#int, #int, #int]")
                .add("repeated", 2, "[$Int, #int, $Int]")
                .add("tuple", 2, "#((#int, #int)|($Int, $Int))")
                .add("range", 2, "range(#(2|3))")
                .add("input", 1, "inputs['items']")
                .add("empty", 1, "[]")
                .add("result", 1, "#echo([#int, #int])", NESTED)
                .add("variable", 4, """
                        $v = [#int, #int]
                        ---
                        $v
                        """)
                .add("iterator", 2, """
                        $it = iter([#int, #int, #int])
                        ---
                        $it
                        """)
                .add("generator", 2, """
                        def $g():
                            for $i in (#int, #int):
                                #(#trace|#do(#incr('k')))
                                yield $i
                        ---
                        $g()
                        """)
                .add("dict", 0.5, "{#int: 0, #int: 1}")
                .add("own-iteration", 2.5, """
                        class $cls(#(list|list|tuple|object)):
                            def __iter__(self):
                                #trace
                                return iter([#int, #int])
                        $o = $cls()
                        ---
                        $o
                        """);
    }

    private static void variables(Grammar g) {
        g.rule("num").add("any", 1, (b, args) -> variable(b, b.scope().readable(Kind.NUMBER), "n", Kind.NUMBER));
        g.rule("own").add("any", 1, (b, args) -> variable(b, b.scope().own(Kind.NUMBER), "n", Kind.NUMBER));
        g.rule("list").add("any", 1, (b, args) -> variable(b, b.scope().readable(Kind.LIST), "xs", Kind.LIST), DISPLAY);
        g.rule("dict").add("any", 1, (b, args) -> variable(b, b.scope().readable(Kind.DICT), "ds", Kind.DICT), DISPLAY);
        g.rule("new_n").add("constant", 1, "$1 = #int");
        g.rule("new_xs").add("display", 1, "$1 = [#int, #int]");
        g.rule("new_ds").add("display", 1, "$1 = {'a': #int}");
        g.rule("log").add("shared", 1, (b, args) -> b.shared("log", "new_log"), DISPLAY);
        g.rule("new_log").add("empty", 1, "$1 = []");
        g.rule("noter").add("shared", 1, (b, args) -> b.shared("note", "new_note"), DEF);
        g.detail("new_note").add("function", 1, """
                def $1(value):
                    #(print(value)|$Log.append(value))
                    return value
                """);
        g.rule("box").add("instance", 1, """
                class $cls:
                    a = #int
                $o = $cls()
                ---
                $o
                """);
        g.detail("outer").add("global", 1, "global", AT_MODULE).add("nonlocal", 1, "nonlocal", IN_FUNCTION);
    }

    private static String variable(Builder b, List<String> known, String stem, Kind kind) {
        return known.isEmpty() ? b.declare(stem, kind, "new_" + stem) : b.dice().pickEarly(known);
    }

    private static void conditions(Grammar g) {
        g.detail("yes")
                .add("comparison", 3, "#num >= 0")
                .add("input", 4, "inputs['flag']")
                .add("constant", 1, "True")
                .add("number", 1, "#int");
        g.detail("no")
                .add("comparison", 3, "#num < 0")
                .add("input", 4, "not inputs['flag']")
                .add("constant", 1, "False")
                .add("variable", 1, """
                        $v = #falsy
                        ---
                        $v
                        """);
        g.detail("test")
                .add("true", 4, "#yes")
                .add("false", 5, "#no")
                .add("call", 1, "#call #(>|<) 1", NESTED)
                .add("loud", 1, "#loud #(>|<) 0");
    }

    private static void effects(Grammar g) {
        g.detail("trace").add("print", 1, "print(#int)").add("append", 1, "$Log.append(#int)");
        // A statement whose running, or not, shows wherever it stands.
        g.detail("effect")
                .add("assign", 2, "$r = #int", AT_MODULE)
                .add("trace", 6, "#trace")
                .add("write", 3, "#do(#write)")
                .add("item", 1, "$Dict['a'] = #int")
                .add("extend", 0.5, "$Log[:0] = [#int]")
                .add("augment", 1, "#own += #int")
                .add("rebind", 1, "#own = #int")
                .add("callee", 0.7, "$Noter(#int)")
                .add("mutate", 1, "#mutate($List)");
        // A statement for a call to move across, or none.
        g.detail("gap")
                .add("none", 9, "")
                .add("assign", 3, "$n = #int")
                .add("call", 2, "$n = #read")
                .add("effect", 2, "#effect")
                .add("pass", 0.2, "pass");
        // An integer whose place in the order of evaluation shows.
        g.detail("audible")
                .add("write", 4, "#incr('k')", NESTED)
                .add("callee", 4, "$Noter(#int)")
                .add("print", 2, "(print(#int) or #int)")
                .add("implicit", 2, "#implicit");
        // An integer whose evaluation shows, and differs the second time or leaves a second mark.
        g.rule("loud")
                .add("write", 2, "#incr(#key)", NESTED)
                .add("callee", 2.5, "$Noter(#int)")
                .add("print", 1, "(print(#int) or #int)")
                .add("walrus", 1.5, "($w := #int)")
                .add("pop", 2.5, """
                        $v = [#int, #int, #int, #int]
                        ---
                        $v.pop()
                        """)
                .add("next", 1.5, """
                        $it = iter(range(#int, 99))
                        ---
                        next($it)
                        """)
                .add("implicit", 7, "#implicit");
    }
}
