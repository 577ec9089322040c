package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.ITEM_STORE;
import static dev.plmcheck.generators.grammar.Trait.NESTED;

import dev.plmcheck.generators.grammar.Grammar;

/** An argument's object changes around the call: directly, through an alias or inside a callee. */
final class Mutations {
    private Mutations() {}

    static void define(Grammar g) {
        g.rule("mutated")
                .add("directly", 9, """
                        $xs = [#int, #int]
                        #nest(#mutate($xs))
                        #take(#carry($xs))
                        """)
                .add("through-alias", 8, """
                        $xs = [#int, #int]
                        #alias($v|$xs)
                        #nest(#(#mutate($v)|#mutate($v)|$v += [#int]|$v *= 2))
                        #take(#carry($xs))
                        """)
                .add("shrunk", 2, """
                        $v = [#int, #int]
                        #do($v.#(pop()|clear()|remove($v[0])))
                        #take(#echo($v))
                        """)
                .add("then-written", 3, """
                        $v = [#int, #int]
                        #mutate($v)
                        #do(#put('doc'|$v))
                        """)
                .add("in-place", 1, """
                        $v = [#int]
                        $v += [#int]
                        #take(#carry($v))
                        """)
                .add("by-callee", 3, """
                        $v = [#int, #int]
                        #elsewhere(#mutate($v))
                        #take(#carry($v))
                        """)
                .add("as-parameter", 2, """
                        def $f($p):
                            #mutate($p)
                        $v = [#int, #int]
                        #do($f($v))
                        #take(#carry($v))
                        """)
                .add("parameters-alias", 1, """
                        def $f($p, $q):
                            #mutate($p)
                            $x = #carry($q)
                            return $x
                        $v = [#int, #int]
                        $r = $f($v, $v)
                        """)
                .add("bound-method", 1, """
                        $v = [#int]
                        $f = $v.append
                        #do($f(#int))
                        #take(#carry($v))
                        """)
                .add("inner", 1.5, """
                        $v = [#int, #int]
                        $w = #([$v]|{'a': $v}|($v, 0))
                        #mutate($v)
                        #take(#echo($w))
                        """)
                .add("through-outer", 1.5, """
                        $v = [#int, #int]
                        $w = [$v]
                        #mutate($w[0])
                        #take(#carry($v))
                        """)
                .add("dict", 4, """
                        $v = {'value': #int}
                        #alias($w|$v)
                        #update(#($v|$w))
                        #take(#(#echo($v)|#echo($v['value'])|#tool(echo|**$v)))
                        """)
                .add("attribute", 1.5, """
                        #($Box.a = #int|$Box.a += 1|setattr($Box, 'a', #int)|type($Box).a = #int)
                        #take(#send($Box.a))
                        """, COMPUTED)
                .add("result", 1.5, """
                        $v = #echo([#int, #int])
                        #mutate($v)
                        #take(#carry($v))
                        """)
                .add("afterwards", 2, """
                        $v = [#int, #int]
                        $r = #(#carry($v)|#put('doc'|$v))
                        #mutate($v)
                        $s = #($r|#get('doc'))
                        """)
                .add("by-later-argument", 1, """
                        $v = [#int, #int]
                        #take(#tool(echo|#named(value|$v), extra=$v.pop()))
                        """, COMPUTED)
                .add("by-earlier-call", 1, """
                        $v = [#int, #int]
                        $r = #echo($v.pop())
                        $s = #carry($v)
                        """, COMPUTED)
                .add("inputs", 1, """
                        #alias($v|inputs['basket'])
                        $v.append(#int)
                        #take(#echo(inputs['basket']))
                        """, COMPUTED)
                .add("equal-but-different", 1, """
                        $v = [1]
                        $v[0] = #(True|1.0)
                        #take(#echo($v))
                        """);
        ways(g);
    }

    private static void ways(Grammar g) {
        // A call that depends on the contents of the list $1.
        g.detail("carry")
                .add("whole", 18, "#echo($1)")
                .add("written", 4, "#put('doc'|$1)")
                .add("item", 2, "#echo($1[#(0|-1)])", COMPUTED)
                .add("derived", 2, "#echo(#(len($1)|sum($1)|$1[:]|$1 + [0]|[*$1]|f'{$1}'|[$1]))", COMPUTED);
        g.rule("alias")
                .add("assign", 8, "$1 = $2")
                .add("unpack", 1, "$1, $x = $2, 0")
                .add("chosen", 1, "$1 = #($2 or None|$2 if #yes else $2|[$2][0]|(lambda: $2)())");
        // Each changes the list $1 and leaves it with an element.
        g.rule("mutate")
                .add("append", 3, "$1.append(#int)")
                .add("item", 2.5, "$1[#(0|-1)] = #int")
                .add("item-augment", 1.5, "$1[0] += #int")
                .add("slice", 1, "$1[:] = [#int, #int]")
                .add("delete", 1, "del $1[1:]")
                .add("grow", 2, "$1.#(insert(0, #int)|extend([#int]))")
                .add("reorder", 3, "$1.#(reverse()|sort(reverse=True))")
                .add("assigned", 1.5, "$x = $1.#(append(#int)|insert(0, #int))")
                .add("anywhere", 2.5, "#site($1.append(#int))")
                .add("unbound-method", 0.5, "list.append($1, #int)")
                .add("result", 1.5, "#($1[0] = #read|$1.append(#read))", NESTED)
                .add("unpack", 1, "$1[0], $x = #int, 0")
                .add("comprehension", 0.5, "$x = [$1.append($i) for $i in [#int]]")
                .add("loop-target", 0.5, """
                        for $1[0] in [#int]:
                            pass
                        """, ITEM_STORE);
        g.rule("update")
                .add("item", 4, "$1['value'] = #int")
                .add("key", 1, "$1['extra'] = #int")
                .add("method", 2, "$1.#(update(value=#int)|setdefault('extra', #int))")
                .add("merge", 1, "$1 |= {'value': #int}");
    }
}
