package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.CALL;
import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.WRITE;

import dev.plmcheck.generators.grammar.Grammar;

/** Reads and writes whose order matters, with the write in plain sight or hidden. */
final class Orderings {
    private Orderings() {}

    static void define(Grammar g) {
        g.rule("ordered")
                .add("read-after-write", 38, """
                        #nest(#store($Key))
                        #take(#get($Key))
                        """)
                .add("read-before-write", 2.5, """
                        $n = #get($Key)
                        #store($Key)
                        $m = $n
                        """)
                .add("write-after-read", 2.5, """
                        $n = #read
                        $r = #write
                        """)
                .add("write-after-effect", 2, """
                        #effect
                        $r = #write
                        """)
                .add("writes", 2, """
                        $r = #put($Key|#int)
                        $s = #(#incr($Key)|#put($Key|#int)|#put('i'|#int))
                        """)
                .add("read-modify-write", 1.5, """
                        $n = #get($Key)
                        #do(#put($Key|$n + #int))
                        $m = #get($Key)
                        """)
                .add("keys-alias", 4, """
                        $v = $Key
                        $x = #change($v)
                        #take(#get(#($Key|$Key + '')))
                        """)
                .add("keys-spelt-differently", 1, """
                        $n = #tool(get|key=$Key)
                        #do(#tool(put|#($Key, #int|value=#int, key=$Key)))
                        $m = #tool(get|#(key=$Key|$Key))
                        """)
                .add("other-tool", 1.5, """
                        #do(#add(#int))
                        #take(#cart)
                        """)
                .add("write-in-test", 1, """
                        if #incr($Key):
                            #take(#get($Key))
                        """, NESTED)
                .add("write-in-argument", 1, "#take(#get(#put($Key|#int) or $Key))", NESTED, COMPUTED)
                .add("write-in-statement", 1.5, "$r = [#get($Key), #incr($Key), #get($Key)]", NESTED)
                .add("write-in-manager", 1, """
                        with #managing(#do(#incr('k'))|False):
                            $x = #get('k')
                        $r = #get('k')
                        """)
                .add("write-after-error", 1.5, """
                        try:
                            #raising
                            $x = #write
                        except Exception:
                            #effect
                        """)
                .add("write-after-check", 1, """
                        assert #yes
                        $r = #write
                        """)
                .add("write-in-loop", 1.5, """
                        for $i in [0, 1]:
                            $x = #get($Key)
                            #store($Key)
                            #observe($x)
                        """);
        // Changes what the key $1 holds.
        g.rule("store")
                .add("plain", 7, "#do(#change($1))")
                .add("callee", 20, "#elsewhere(#do(#change($1)))")
                .add("print-redefined", 0.5, """
                        def print(*args):
                            $x = #change($1)
                        print(1)
                        del print
                        """)
                .add("anywhere", 10, "#site(#change($1))", NESTED)
                .add("lambda", 1, """
                        $f = lambda: #change($1)
                        ---
                        #do($f())
                        """)
                .add("generator", 3, """
                        $g = (#change($1) for $i in [0])
                        ---
                        $x = #(list($g)|[*$g]|next($g))
                        """)
                .addExactly("other-spelling", 2, "#do(#respelt($1))")
                .add("named-by-variable", 1.5, """
                        $v = 'incr'
                        ---
                        #do(tool($v, key=$1))
                        """, BY_STRING, INDIRECT)
                .add("starred", 1.2, "#do(tool(*['incr', $1]))", BY_STRING, INDIRECT)
                .add("aliased", 1.5, """
                        $f = #(incr|tools.incr)
                        ---
                        #do($f($1))
                        """, INDIRECT)
                .add("aliased-tool", 1, """
                        $f = tool
                        ---
                        #do($f('incr', $1))
                        """, INDIRECT)
                .add(
                        "passed",
                        2,
                        "$x = #(list(map(incr, [$1]))|sorted([$1], key=incr)|max([$1], key=incr)|getattr(tools, 'incr')($1))",
                        INDIRECT);
        g.rule("respelt")
                .add("by-name", 1, "incr($1)", WRITE)
                .add("by-attribute", 1, "tools.incr($1)", WRITE)
                .add("by-string", 1, "tool('incr', $1)", WRITE, CALL);
        g.rule("interference").add("store", 1, "#store(#key)");
        g.detail("change").add("put", 3, "#put($1|#int)").add("incr", 2, "#incr($1)");
        g.detail("observe").add("print", 1, "print($1)").add("append", 1, "$Log.append($1)");
    }
}
