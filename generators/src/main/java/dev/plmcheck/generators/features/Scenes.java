package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.ANNOTATED;
import static dev.plmcheck.generators.grammar.Trait.GLOBAL;
import static dev.plmcheck.generators.grammar.Trait.IN_FUNCTION;
import static dev.plmcheck.generators.grammar.Trait.IN_LOOP;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.SHALLOW;

import dev.plmcheck.generators.grammar.Builder;
import dev.plmcheck.generators.grammar.Grammar;
import dev.plmcheck.generators.grammar.Kind;
import dev.plmcheck.generators.grammar.Trait;
import java.util.ArrayList;
import java.util.List;

/** The top of the grammar. A scene is a call that a pass may move, a hazard beside it, and a way to see harm. */
final class Scenes {
    private Scenes() {}

    private static final List<Kind> OBSERVED = List.of(Kind.NUMBER, Kind.RESULT, Kind.LIST, Kind.DICT);

    static void define(Grammar g) {
        g.rule("scene")
                .add("simple", 2, "#simple")
                .add("essential", 8, "#essential")
                .add("recipe", 28, "#recipe")
                .add("odd", 2.5, "#odd")
                .add("idiom", 3, "#idiom")
                .add("stale", 14, "#stale")
                .add("mutated", 10, "#mutated")
                .add("ordered", 20, "#ordered")
                .add("awaited", 14, "#awaited")
                .add("guarded", 11, "#guarded")
                .add("looped", 8, "#looped")
                .add("comprehended", 5, "#comprehended", NESTED)
                .add("handled", 7, "#handled")
                .add("positioned", 25, "#positioned", NESTED)
                .add("argued", 12, "#argued")
                .add("erring", 8, "#erring")
                .add("repeated", 13, "#repeated")
                .add("batched", 4, "#batched")
                .add("lowered", 10, "#lowered")
                .add("neighbouring", 8, "#neighbouring")
                .add("redundant", 4, "#redundant")
                .add("scoped", 8.5, "#scoped")
                .add("suspended", 5, "#suspended")
                .add("clashing", 3, "#clashing")
                .add("exposed", 3, "#exposed")
                .add("imported", 4.5, "#imported")
                .add("paged", 6, "#paged")
                .add("forked", 7, "#forked")
                .add("medley", 32, "#medley", SHALLOW)
                .add("composed", 16, "#composed", NESTED)
                .add("enclosed", 9, "#enclosed", SHALLOW)
                .add("break", 25, """
                        if #test:
                            #(break|continue)
                        #take(#call)
                        """, IN_LOOP)
                .add("return", 18, """
                        if #test:
                            return #atom
                        #take(#call)
                        """, IN_FUNCTION);
        blocks(g);
        enclosures(g);
    }

    private static void blocks(Grammar g) {
        g.rule("whole").add("scene", 1, (b, args) -> b.scene(() -> b.write("scene")));
        g.rule("scenes").add("one", 2, "#whole").add("two", 3, "#whole\n#whole");
        // Locals are out of the oracle's sight, so a function's body returns them or makes them global.
        g.rule("body")
                .add("returning", 3, (b, args) -> b.write("scenes") + "\nreturn " + String.join(", ", locals(b)))
                .add("global", 1, Scenes::globalBody, GLOBAL);
    }

    private static String globalBody(Builder b, List<String> args) {
        String body = b.writeWithout(Trait.mask(ANNOTATED, GLOBAL), "scenes");
        List<String> names = locals(b);
        return names.isEmpty() ? body : "global " + String.join(", ", names) + "\n" + body;
    }

    private static List<String> locals(Builder b) {
        List<String> names = new ArrayList<>();
        OBSERVED.forEach(kind -> names.addAll(b.scope().own(kind)));
        return names;
    }

    private static void enclosures(Grammar g) {
        g.rule("enclosed")
                .add("if", 2, """
                        if #yes:
                            #scenes
                        """)
                .add("main-guard", 0.7, """
                        if __name__ == '__main__':
                            #scenes
                        """)
                .add("main", 2, """
                        def $f():
                            #whole
                            #whole
                            #body
                        result = $f()
                        """)
                .add("else", 1.5, """
                        if #no:
                            #simple
                        else:
                            #whole
                        """)
                .add("function", 8, """
                        def $f():
                            #body
                        $r = #($f()|$f()|[$f(), $f()])
                        """)
                .add("method", 1, """
                        class $cls:
                            def run(self):
                                #body
                        $r = $cls().run()
                        """)
                .add("class", 1, """
                        class $cls:
                            #whole
                        """)
                .add("for", 2, """
                        for $i in #([0, 1]|range(2)):
                            #scenes
                        """)
                .add("while", 1, """
                        $i = 0
                        while $i < 2:
                            $i += 1
                            #whole
                        """)
                .add("try", 2.5, """
                        try:
                            #scenes
                        #handler
                        """)
                .add("handler", 1, """
                        try:
                            #take(#read)
                        except ToolError:
                            #whole
                        """)
                .add("finally", 1, """
                        try:
                            #take(#read)
                        finally:
                            #whole
                        """)
                .add("with", 1, """
                        with #manager:
                            #whole
                        """)
                .add("case", 0.5, """
                        match #atom:
                            case $v:
                                #whole
                        """)
                .add("generator", 1, """
                        def $g():
                            yield #int
                            #whole
                        $r = list($g())
                        """)
                .add("coroutine", 0.5, """
                        async def $f():
                            #body
                        #drive($f())
                        """);
        // Runs the statement $1 once, in the same scope but perhaps a block deeper.
        g.detail("nest")
                .add("flat", 36, "$1")
                .add("if", 4, """
                        if #yes:
                            $1
                        """)
                .add("else", 1.5, """
                        if #no:
                            #simple
                        #(else|elif #yes):
                            $1
                        """)
                .add("try", 1.5, """
                        try:
                            $1
                        #handler
                        """)
                .add("try-else", 0.7, """
                        try:
                            $x = #int
                        #handler
                        else:
                            $1
                        """)
                .add("handler", 1, """
                        try:
                            $x = #failing
                        except ToolError:
                            $1
                        """)
                .add("finally", 1, """
                        try:
                            $x = #int
                        finally:
                            $1
                        """)
                .add("for", 1.5, """
                        for $i in [#int]:
                            $1
                        """)
                .add("for-else", 0.5, """
                        for $i in []:
                            pass
                        else:
                            $1
                        """)
                .add("while", 0.7, """
                        $i = 1
                        while $i:
                            $i = 0
                            $1
                        """)
                .add("with", 0.7, """
                        with #manager:
                            $1
                        """)
                .add("case", 0.7, """
                        match #int:
                            case _:
                                $1
                        """);
    }
}
