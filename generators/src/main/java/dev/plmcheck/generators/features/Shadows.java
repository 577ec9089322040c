package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.BY_ATTRIBUTE;
import static dev.plmcheck.generators.grammar.Trait.BY_NAME;
import static dev.plmcheck.generators.grammar.Trait.BY_STRING;
import static dev.plmcheck.generators.grammar.Trait.DOTTED;
import static dev.plmcheck.generators.grammar.Trait.PYTHON_312;
import static dev.plmcheck.generators.grammar.Trait.SHADOWING;

import dev.plmcheck.generators.grammar.Grammar;

/** A tool's own name is bound to something else, so that what looks like a tool call is none. */
final class Shadows {
    private Shadows() {}

    static void define(Grammar g) {
        g.detail("shadowed")
                .addExactly("tool", 1, "#shadow(tool|#fake|tool('echo', #named(value|#int)))", BY_STRING, SHADOWING)
                .addExactly("name", 1, "#shadow(echo|#(#fake|#fake|incr)|echo(#int))", BY_NAME, SHADOWING)
                .addExactly("tools", 0.7, "#shadow(tools|#fakes|tools.echo(#int))", BY_ATTRIBUTE, SHADOWING)
                .addExactly("apis", 0.2, "#shadow(apis|#fakes|apis.shop.search('o'))", BY_NAME, DOTTED, SHADOWING)
                .addExactly("patched", 0.4, "#patch(tools|echo|tools.echo(#int))", BY_ATTRIBUTE, SHADOWING)
                .addExactly(
                        "patched-api",
                        0.15,
                        "#patch(apis.shop|search|apis.shop.search('o'))",
                        BY_NAME,
                        DOTTED,
                        SHADOWING);
        g.detail("fake")
                .add("lambda", 4, "(lambda *args, **kwargs: #int)")
                .add("method", 1, "'fake'.format")
                .add("number", 0.2, "#int");
        g.detail("fakes").add("class", 4, "type('Fake', (), {'echo': #fake})").add("number", 0.2, "#int");
        g.rule("patch")
                .add("assign", 3, "$1.$2 = #fake\n$r = $3")
                .add("setattr", 1, "setattr($1, '$2', #fake)\n$r = $3")
                .add("alias", 1, "$v = $1\n$v.$2 = #fake\n$r = $3");
        binders(g);
    }

    /** Each binds the name $1 to $2, and then makes the call $3. */
    private static void binders(Grammar g) {
        g.rule("shadow")
                .add("assign", 2, """
                        #nest(#($1 = $2|$1 = $2|$1: object = $2|$x, $1 = 0, $2|$x = ($1 := $2)))
                        $r = $3
                        """)
                .add("def", 3, """
                        def $1(*args, **kwargs):
                            return #int
                        $r = $3
                        """)
                .add("class", 1, """
                        class $1:
                            def __init__(self, *args, **kwargs):
                                pass
                        $r = $3
                        """)
                .add("parameter", 2.5, """
                        def $f(#($1|$1|$1, /|$1=0)):
                            $x = $3
                            return $x
                        $r = $f($2)
                        """)
                .add("keyword-parameter", 1, """
                        def $f(*, $1=$2):
                            $x = $3
                            return $x
                        $r = $f()
                        """)
                .add("star-parameter", 1, """
                        def $f(#(*|**)$1):
                            $x = $3
                        $f()
                        """)
                .add("lambda-parameter", 1.4, "$r = (lambda $1: $3)($2)")
                .add("comprehension", 1.4, "$r = [$3 for $1 in [$2]]")
                .add("local", 1, """
                        def $f():
                            $1 = $2
                            $x = $3
                            return $x
                        $r = $f()
                        """)
                .add("local-later", 1, """
                        def $f():
                            $x = $3
                            #($1 = 0|del $1|$1: int)
                        $f()
                        """)
                .add("enclosing", 1, """
                        def $f($1):
                            def $g():
                                $x = $3
                                return $x
                            return $g()
                        $r = $f($2)
                        """)
                .add("after-definition", 1, """
                        def $f():
                            $x = $3
                            return $x
                        $1 = $2
                        $r = $f()
                        """)
                .add("global", 1.4, """
                        def $f():
                            global $1
                            $1 = $2
                        $f()
                        $r = $3
                        """)
                .add("next-turn", 1, """
                        for $i in [0, 1]:
                            $x = $3
                            $1 = $2
                        """)
                .add("class-attribute", 1, """
                        class $cls:
                            $1 = $2
                            a = $3
                        """)
                .add("for", 1.4, """
                        for $1 in [$2]:
                            $x = $3
                        """)
                .add("with", 1.4, """
                        class $cls:
                            def __enter__(self): return $2
                            def __exit__(self, *error): pass
                        with $cls() as $1:
                            $x = $3
                        """)
                .add("except", 1.4, """
                        try:
                            raise ValueError
                        except ValueError as $1:
                            $x = $3
                        """)
                .add("import", 2, """
                        #(from operator import concat as $1|import math as $1)
                        $r = $3
                        """)
                .add("capture", 1.5, """
                        match $2:
                            case #($1|object() as $1):
                                $x = $3
                        """)
                .add("capture-rest", 1, """
                        match #([0]|{}):
                            case [*$1] | {**$1}:
                                $x = $3
                        """)
                .add("type-parameter", 0.5, """
                        def $f[$1]():
                            $x = $3
                        $f()
                        """, PYTHON_312)
                .add("through-globals", 2, """
                        #(globals()['$1'] = $2|exec("$1 = $2")|exec("$1 = $2")|vars().update($1=$2))
                        $r = $3
                        """);
    }
}
