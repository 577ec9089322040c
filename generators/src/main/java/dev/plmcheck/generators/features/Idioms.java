package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.NESTED;

import dev.plmcheck.generators.grammar.Grammar;

/** Everyday phrases that a tidying pass rewrites on the way, over values for which its rewrite may not hold. */
final class Idioms {
    private Idioms() {}

    static void define(Grammar g) {
        g.rule("idiom")
                .add("expression", 8, "$v = #(#value|#echo(#value)|#falsy)\n$r = #phrase($v)")
                .add("collection", 5, "$r = #gathering($i|#each($i)|#iterable)", NESTED)
                .add("statement", 8, "#habit");
        g.rule("phrase")
                .add("percent", 2, "#('%s' % ($1,)|'%s %r' % ($1, #call)|'%s' % [$1])")
                .add("format", 2, "#('{}'.format($1)|'{0} {0}'.format(#call)|'{1} {0}'.format(#call, #call))")
                .add("equality", 2, "#($1 == None|$1 == True|$1 != False|not $1 == 0|$1 == 1 or $1 == #call)")
                .add("default", 2, "#($1 if $1 else #call|True if $1 else False|$1 and True|not not $1)")
                .add("constructor", 1, "#(dict(a=$1)|dict([('a', $1)])|list([$1])|tuple([$1, #call]))")
                .add("duplicate-key", 1, "{'a': #call, 'b': $1, 'a': #call}");
        g.rule("gathering")
                .add("eager", 3, "#(any|all|sum|set|list|tuple)([$2 is None for $1 in $3])")
                .add("first", 2, "#(sorted|list)([str($2) for $1 in $3] + [''])[0]")
                .add("pairs", 1, "dict(($1, $2) for $1 in $3)");
        habits(g);
    }

    private static void habits(Grammar g) {
        g.rule("habit")
                .add("returns-truth", 1, """
                        def $f($p):
                            if $p:
                                return True
                            else:
                                return False
                        $r = $f(#echo(#value))
                        """)
                .add("looks-before-leaping", 1.5, """
                        if #('a'|'z') in $Dict:
                            $r = $Dict['a']
                        else:
                            $r = #call
                        """)
                .add("keys", 1, """
                        $v = {#int: 0}
                        for $i in $v.keys():
                            #take(#each($i))
                        """)
                .add("indexes", 1, """
                        $v = [#int, #int]
                        for $i in range(len($v)):
                            #take(#each($v[$i]))
                            #(|$v.append(0))
                        """)
                .add("only-yields", 1, """
                        def $f():
                            for $i in #items:
                                yield $i
                        $g = $f()
                        $r = next($g, 0)
                        """)
                .add("concatenates", 1.5, """
                        $v = $w = [#int]
                        $v = $v + [#call]
                        $r = $w
                        """)
                .add("old-style-class", 0.7, """
                        class $cls(object):
                            def __init__(self):
                                super($cls, self).__init__()
                                self.a = #call
                        $r = $cls()
                        """)
                .add("nested-ifs", 1, """
                        if #test:
                            if #test:
                                #simple
                        """)
                .add("nested-withs", 0.5, """
                        with #manager:
                            with #manager:
                                #simple
                        """);
    }
}
