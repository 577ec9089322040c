package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BARE;
import static dev.plmcheck.generators.grammar.Trait.BY_ATTRIBUTE;
import static dev.plmcheck.generators.grammar.Trait.BY_NAME;
import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.DOTTED;
import static dev.plmcheck.generators.grammar.Trait.KEYWORD;
import static dev.plmcheck.generators.grammar.Trait.MULTI_LINE;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.POSITIONAL;
import static dev.plmcheck.generators.grammar.Trait.RAISES;
import static dev.plmcheck.generators.grammar.Trait.WRITE;

import dev.plmcheck.generators.grammar.Grammar;

/** Tool calls in each spelling and layout, and the plainest statements that hold one. */
final class Calls {
    private Calls() {}

    static void define(Grammar g) {
        spellings(g);
        tools(g);
        statements(g);
    }

    private static void spellings(Grammar g) {
        g.detail("tool")
                .addExactly("by-string", 1, "tool('$1', #spread($2))", BY_STRING)
                .addExactly("by-attribute", 1, "tools.$1(#spread($2))", BY_ATTRIBUTE)
                .addExactly("by-name", 1, "$1(#spread($2))", BY_NAME);
        g.detail("spread")
                .add("one-line", 60, "$1")
                .add("own-line", 1, "\n    $1,\n\n", MULTI_LINE)
                .add("next-line", 0.6, "\n    $1", MULTI_LINE);
        g.detail("named").add("keyword", 1, "$1=$2", KEYWORD).add("positional", 1, "$2", POSITIONAL);
    }

    private static void tools(Grammar g) {
        g.rule("echo").add("call", 1, "#tool(echo|#named(value|$1))");
        g.rule("lookup").add("call", 1, "#tool(lookup|#named(key|$1))");
        g.rule("get").add("call", 1, "#tool(get|#named(key|$1))");
        g.rule("incr").add("call", 1, "#tool(incr|#named(key|$1))", WRITE);
        g.detail("put")
                .add("keywords", 5, "#tool(put|key=$1, value=$2)", KEYWORD, WRITE)
                .add("reversed", 1, "#tool(put|value=$2, key=$1)", KEYWORD, WRITE)
                .add("mixed", 1, "#tool(put|$1, value=$2)", KEYWORD, POSITIONAL, WRITE)
                .add("positional", 5, "#tool(put|$1, $2)", POSITIONAL, WRITE);
        g.rule("search").add("call", 1, "#tool(apis.shop.search|#named(query|$1))", DOTTED);
        g.rule("add").add("call", 1, "#tool(apis.cart.add|#named(item|$1))", DOTTED, WRITE);
        g.detail("cart")
                .addExactly("by-string", 1, "tool('apis.cart.items')", BY_STRING, DOTTED)
                .addExactly("by-name", 1, "apis.cart.items()", BY_NAME, DOTTED);
        // Each of these gives an integer.
        g.detail("read")
                .add("constant", 7, "#echo(#int)")
                .add("variable", 3, "#echo(#num)")
                .add("lookup", 4, "#lookup(#price)")
                .add("get", 4, "#get(#key)");
        g.detail("call").add("read", 5, "#read").add("write", 1, "#incr(#key)");
        g.detail("write")
                .add("put", 5, "#put(#key|#atom)")
                .add("incr", 4, "#incr(#key)")
                .add("add", 1, "#add(#atom)");
        g.rule("failing")
                .add("unknown-key", 6, "#lookup('missing')", RAISES)
                .add("surplus", 1, "#tool(get|'k', 'j')", RAISES, POSITIONAL)
                .add("write", 1, "#incr([])", RAISES)
                .addExactly("unknown-tool", 0.5, "tool('missing', #named(key|1))", RAISES, BY_STRING);
        // A call of the integer $1.
        g.detail("send")
                .add("echo", 26, "#echo($1)")
                .add("second", 1.5, "#tool(echo|#named(value|#int), extra=$1)")
                .add("put", 1.5, "#put(#key|$1)")
                .add("get", 1, "#get($1)");
        // A call inside an f-string, where Python 3.11 takes no line break.
        g.rule("inline").add("call", 1, (b, args) -> args.get(0).replace("\n", ""));
    }

    private static void statements(Grammar g) {
        g.detail("do").add("assigned", 1, "$x = $1").add("ignored", 2, "$1", BARE);
        g.detail("take")
                .add("assign", 65, "$r = $1")
                .add("ignore", 2.5, "$1", BARE)
                .add("annotate", 1, "$r: object = $1")
                .add("chain", 0.7, "$r = $s = $1")
                .add("item", 0.7, "$Dict['b'] = $1")
                .add("print", 1.5, "print($1)", NESTED)
                .add("append", 1.5, "$Log.append($1)", NESTED)
                .add("display", 1.5, "$r = [$1]", NESTED);
        g.detail("simple")
                .add("read", 8, "$n = #read")
                .add("call", 3, "#take(#call)")
                .add("effect", 4, "#effect")
                .add("overwrite", 2, "#own = #call")
                .add("accumulate", 1, "#own += #call", NESTED)
                .add("compute", 1.5, "$n = #atom + #atom")
                .add("value", 1, "#take(#echo(#value))")
                .add("search", 0.7, "#take(#search(#('o'|'p'|'z')))");
    }
}
