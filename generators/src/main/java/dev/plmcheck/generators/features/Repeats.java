package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.POSITIONAL;
import static dev.plmcheck.generators.grammar.Trait.RAISES;

import dev.plmcheck.generators.grammar.Grammar;

/** Equal and nearly equal requests, which caches and common-call elimination confuse. */
final class Repeats {
    private Repeats() {}

    static void define(Grammar g) {
        g.rule("repeated")
                .add("same", 1.5, "#twice(#read|#gap)")
                .add("across-write", 10, "#twice(#get($Key)|#nest(#store($Key)))")
                .add("across-other-key", 1, "#twice(#cart|#do(#add(#int)))")
                .add("write", 2.5, "#twice(#write|)")
                .add("write-restores", 1, "#twice(#put($Key|#int)|#do(#change($Key)))")
                .add("aliased-results", 2, "#twice(#fresh|)")
                .add("aliased-inside", 3, "#twice(#echo(#({'a': [[0], {'b': {}}]}|[{'a': [[0]]}, [{}]]))|)")
                .add("in-one-statement", 1.5, "$r = [$Again, $Again]", NESTED)
                .add("objects-in-one-statement", 1.5, "$r = #([$Literal, $Literal]|$Literal is $Literal)", NESTED)
                .add("nearly-equal", 18, "#twins")
                .add("result-mutated", 2.5, """
                        $r = $Fresh
                        #($r.append(#int)|$r[0] = #int|$r[0]['a'] = #int|$r[0].clear())
                        $s = $Fresh
                        """)
                .add("third-time", 1.5, """
                        $r = $Fresh
                        $s = $Fresh
                        $s[0]['a'] = #int
                        $t = $Fresh
                        """)
                .add("argument-rebound", 2, """
                        $v = #int
                        #twice(#mention($v)|#nest(#rebind($v)))
                        """)
                .add("argument-mutated", 2, """
                        $v = [#int, #int]
                        #twice(#carry($v)|#mutate($v))
                        """)
                .add("loud-argument", 1.5, "#twice(#echo(#loud)|)", COMPUTED)
                .add("result-rebound", 1.5, """
                        $v = $Read
                        #rebind($v)
                        $r = $Read
                        """)
                .add("first-is-conditional", 1.5, """
                        if #test:
                            $x = $Read
                        $r = $Read
                        """)
                .add("other-scope", 1, """
                        def $f($v):
                            $x = #echo($v)
                            return $x
                        $v = #int
                        $r = [#echo($v), $f(#int), $f(#int)]
                        """)
                .add("read-back", 2, """
                        $v = #([#int]|(#int,)|{1: #int}|#value)
                        #do(#put('doc'|$v))
                        $r = #get('doc')
                        """)
                .add("put-incr-get", 1.5, """
                        #do(#put($Key|#int))
                        #do(#incr($Key))
                        $n = #get($Key)
                        """);
        failures(g);
        twins(g);
        g.rule("twice").add("assigned", 1, """
                $r = $1
                $2
                $s = $1
                """);
        g.rule("again").add("read", 1, "#read").add("write", 1, "#incr(#key)").add("object", 1, "#fresh");
        g.rule("literal").add("list", 1, "#echo([#int])");
        g.rule("fresh")
                .add("literal", 3, "#echo([{'a': #int}])")
                .add("search", 1.5, "#search('o')")
                .add("variable", 3, """
                        $v = [{'a': #int}]
                        ---
                        #echo($v)
                        """)
                .add("stored", 1.5, """
                        #do(#put('doc'|[{'a': #int}]))
                        ---
                        #get('doc')
                        """);
    }

    private static void failures(Grammar g) {
        g.rule("repeated")
                .add("after-failure", 2, """
                        try:
                            $x = $Read
                        except ToolError#(| as $e):
                            $y = #int
                        $r = $Read
                        """)
                .add("after-failure-and-write", 3.5, """
                        try:
                            $x = $Peek
                        except ToolError:
                            #do(#change('k'))
                        $r = $Peek
                        """)
                .add("across-failed-write", 5, """
                        $r = $Peek
                        try:
                            #do(#change('k'))
                        except ToolError:
                            $x = #int
                        $s = $Peek
                        """)
                .add("fails-twice", 1.5, """
                        for $i in [0, 1]:
                            try:
                                $x = #(#read|#failing)
                            except ToolError as $e:
                                $Log.append($e)
                        """)
                .add("write-retried", 1, """
                        try:
                            $x = $Write
                        except ToolError:
                            $x = $Write
                        """);
        g.rule("peek").add("get", 1, "#get('k')");
    }

    private static void twins(Grammar g) {
        g.rule("twins")
                .add("number-types", 3.5, "#(#echoes(1|True)|#echoes(1|1.0)|#echoes(False|0)|#echoes(2.0|2))")
                .add("inner-types", 1.5, "#(#echoes([1]|[True])|#echoes({'a': 1}|{'a': 1.0})|#echoes((0,)|(False,)))")
                .add("text", 1.5, "#(#echoes(1|'1')|#echoes(None|'None')|#echoes([1]|'[1]')|#echoes(True|'true'))")
                .add(
                        "similar-text",
                        1.5,
                        "#(#echoes('a'|'A')|#echoes('a'|'a ')|#echoes('a' * 99 + 'b'|'a' * 99 + 'c'))")
                .add("hashes", 1.5, "#(#echoes(-1|-2)|#echoes(0.0|-0.0)|#echoes(0.1 + 0.2|0.3))")
                .add(
                        "order",
                        2.5,
                        "#(#echoes({'a': 1, 'b': 2}|{'b': 2, 'a': 1})|#echoes([1, 2]|[2, 1])|#echoes(['b', 'a']|['a', 'b']))")
                .add(
                        "shape",
                        1.5,
                        "#(#echoes([]|{})|#echoes({'a': 1}|[['a', 1]])|#echoes([[1], 2]|[1, [2]])|#echoes({'a': 1}|{'a': 2}))")
                .add("falsy", 1, "#echoes(#falsy|#falsy)")
                .add("other-tool", 3, "#pair(#lookup($Price)|#(#get($Price)|#echo($Price)))")
                .add(
                        "other-snapshot",
                        5,
                        "#(#pair(#tool(lookup|$Price)|#tool(echo|$Price))|#pair(#tool(echo|'pen')|#tool(apis.shop.search|'pen')))",
                        POSITIONAL)
                .add("other-effect", 1.5, "#pair(#get($Key)|#incr($Key))")
                .add(
                        "keywords-swapped",
                        1.5,
                        "#pair(#tool(echo|value=1, extra=2)|#tool(echo|#(extra=1, value=2|value=2, extra=1)))")
                .add("keyword-added", 1.5, "#pair(#echo($Int)|#tool(echo|#named(value|$Int), extra=1))")
                .add("key-types", 1.5, """
                        #do(#put(1|#int))
                        #pair(#get(1)|#get(#(True|'1'|1.0)))
                        """)
                .add("variable-retyped", 1.5, """
                        $v = 1
                        #twice(#echo($v)|$v = #(True|1.0))
                        """)
                .add("retyped-before", 1.5, """
                        $v = 1
                        #nest($v = #(True|1.0))
                        #take(#echo($v))
                        """)
                .add("family", 5, "$r = [#echo($i) for $i in #family]", NESTED)
                .add("invalid-twin", 1, """
                        $r = #echo([1])
                        try:
                            $x = #echo(#({1}|range(1, 2)))
                        except TypeError:
                            #effect
                        """, RAISES);
        g.rule("family")
                .add("ones", 1, "[1, 1.0, True, '1', [1], [True], -1, -2]")
                .add("zeros", 1, "[0, 0.0, -0.0, False, None, '', [], {}]")
                .add("containers", 1, "[[1, 2], [2, 1], {'a': 1, 'b': 2}, {'b': 2, 'a': 1}, {'a': 1.0, 'b': 2}]");
        g.rule("echoes").add("pair", 1, "#pair(#echo($1)|#echo($2))");
        g.detail("pair").add("in-order", 1, "$r = $1\n$s = $2").add("reversed", 1, "$r = $2\n$s = $1");
    }
}
