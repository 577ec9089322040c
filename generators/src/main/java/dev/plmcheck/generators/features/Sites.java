package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.ANNOTATED;

import dev.plmcheck.generators.grammar.Grammar;

/** Every kind of statement that evaluates an expression, for a hazard to hide in where a pass does not look. */
final class Sites {
    private Sites() {}

    static void define(Grammar g) {
        // A site for an assignment expression, which Python forbids in some annotations.
        g.rule("walrus_site").add("site", 1, (b, args) -> b.writeWithout(ANNOTATED.bit(), "site", args.get(0)));
        // Each evaluates $1 once, whatever its value.
        g.rule("site")
                .add("display", 1.5, "$x = #([$1]|{'a': $1}|(0, $1)|[*[$1]])")
                .add("argument", 1.5, "#(print($1)|$x = dict(a=$1)|$x = #echo($1))")
                .add("lazy", 1.5, "$x = #(#yes and $1|#no or $1|$1 if #yes else 0|0 if $1 else 1)")
                .add("comprehension", 1, "$x = #([$1 for $i in [0]]|[0 for $i in [0] if $1])")
                .add("formatted", 0.7, "$x = f\"{#inline($1)}\"")
                .add("index", 1, "$Dict[$1 is None] = 0")
                .add("augmented", 1, "#own += $1 is None")
                .add("annotated", 0.7, "$x: #(object = $1|$1 = 0)")
                .add("assert", 0.7, "assert [$1]")
                .add("lambda-default", 0.5, "$f = lambda $p=$1: 0")
                .add("if", 1.5, """
                        if $1:
                            pass
                        """)
                .add("elif", 0.5, """
                        if #no:
                            pass
                        elif $1:
                            pass
                        """)
                .add("while", 0.7, """
                        while not [$1]:
                            pass
                        """)
                .add("for", 1, """
                        for $i in [$1]:
                            pass
                        """)
                .add("with", 0.5, """
                        with ($1, #manager)[1]:
                            pass
                        """)
                .add("match", 1, """
                        match $1:
                            case _:
                                pass
                        """)
                .add("guard", 0.7, """
                        match 0:
                            case _ if $1:
                                pass
                        """)
                .add("default", 2, """
                        def $f(#(|*, )$p=$1):
                            pass
                        """)
                .add("decorator", 0.7, """
                        @($1, lambda $p: $p)[1]
                        def $f():
                            pass
                        """)
                .add("base", 0.5, """
                        class $cls(($1, object)[1]):
                            pass
                        """);
    }
}
