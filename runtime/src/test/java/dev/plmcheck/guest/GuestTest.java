package dev.plmcheck.guest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plmcheck.host.Call;
import dev.plmcheck.syntax.InvalidSyntax;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuestTest extends WithGuest {
    @Test
    void theThreeSpellingsAreOneCall() {
        assertThat(variables("""
                result = [tool("lookup", key="book"), tools.lookup("book"), lookup("book")]
                dotted = apis.shop.search("pen") == tools.apis.shop.search("pen") == tool("apis.shop.search", "pen")
                """)).containsEntry("result", "[21, 21, 21]").containsEntry("dotted", "True");
    }

    @Test
    void aShadowedToolComesBackWhenItsNameIsDeleted() {
        assertThat(variables("""
                lookup = 1
                del lookup
                result = lookup("pen")
                """)).containsEntry("result", "3");
    }

    @Test
    void argumentsAndResultsCrossAsJsonDoes() {
        assertThat(variables("""
                result = echo([(1, 1.0, True), {2: None}, 10**30, -0.0, 1e22, "\\ud800é"], name=1, self=2, handle=3)
                """))
                .containsEntry(
                        "result",
                        "[[1, 1.0, True], {'2': None}, 1000000000000000000000000000000, -0.0, 1e+22, '\\ud800é']");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"echo({1})", "echo(float('nan'))", "a = []; a.append(a); echo(a)", "echo({(1,): 2})", "tool(5)"})
    void anArgumentThatIsNotJsonRaisesTypeError(String source) {
        assertThat(ended(source).uncaught()).extracting(Raised::type).isEqualTo("TypeError");
    }

    @Test
    void anArgumentsErrorHasTheContextOfNoHandlerButARunningOne() {
        assertThat(variables("""
                class Shown:
                    def __repr__(self):
                        try: [][0]
                        except IndexError: return ""
                def context():
                    try: echo({1})
                    except TypeError as error: return type(error.__context__).__name__
                for _ in range(3):
                    try: 1 / 0
                    except ZeroDivisionError:
                        inside = context()
                        "%r" % Shown()
                after = context()
                """))
                .containsEntry("inside", "'ZeroDivisionError'")
                .containsEntry("after", "'NoneType'");
    }

    @Test
    void preparedCallsOverlapAndAStaleOneIsSuperseded() {
        Run run = run("""
                a = __host_prepare__(lambda: ("lookup", ["book"], {}))
                b = __host_prepare__(lambda: ("get", ["k"], {}))
                c = __host_prepare__(lambda: ("echo", [1], {}))
                d = __host_prepare__(lambda: ("echo", [2], {}))
                put("k", 7)
                result = [__host_resolve__(a, "lookup", "book"), __host_resolve__(b, "get", "k"), __host_resolve__(c, "echo", True)]
                """);
        assertThat(((Outcome.Ended) run.outcome()).result()).hasToString("[21,7,true]");
        assertThat(run.trace().elapsedMs()).isEqualTo(300);
        assertThat(run.trace().calls().stream().filter(Call::early).map(Call::fate))
                .containsExactly(Call.Fate.CLAIMED, Call.Fate.SUPERSEDED, Call.Fate.SUPERSEDED, Call.Fate.DISCARDED);
    }

    @Test
    void prepareDeclinesQuietlyAndRunsNoneOfTheProgram() {
        assertThat(variables("""
                log = []
                class Loud(dict):
                    def items(self):
                        log.append(1)
                result = [
                    __host_prepare__(lambda: 1 / 0),
                    __host_prepare__(lambda: ("incr", ["k"], {})),
                    __host_prepare__(lambda: ("echo", [Loud(a=1)], {})),
                    __host_prepare__(lambda: ("echo", "ab", {})),
                ]
                """)).containsEntry("result", "[0, 0, 0, 0]").containsEntry("log", "[]");
    }

    @Test
    void submitHoldsEveryErrorAndPeekNeitherRaisesNorClaims() {
        Outcome.Ended ended = ended("""
                good, bad = __host_submit__("echo", [1]), __host_submit__("echo", {1})
                peeked = [__host_peek__(good), __host_peek__(bad), __host_peek__(0)]
                value = __host_materialize__(good)
                __host_materialize__(bad)
                """);
        assertThat(ended.state().variables())
                .containsEntry("peeked", "[(True, [1]), (False, None), (False, None)]")
                .containsEntry("value", "[1]");
        assertThat(ended.uncaught()).extracting(Raised::type, Raised::line).containsExactly("TypeError", 4);
    }

    @Test
    void slotsAndWhatAnIteratorHasLeftAreDescribed() {
        assertThat(variables("""
                class Point:
                    __slots__ = ("x", "y")
                    def __getitem__(self, index): raise SystemExit
                point = Point()
                point.x = 1
                left = iter([4, 5, 6])
                next(left)
                unending = iter(point)
                """))
                .containsEntry("point", "<Point x=1 of <same as Point>>")
                .containsEntry("left", "<iterator [5, 6]>")
                .containsKey("unending");
    }

    @Test
    void valuesAreDescribedWithTheirAliasingAndWithoutRunningTheProgram() {
        assertThat(variables("""
                class Box:
                    "A box."
                    size = 1
                    def __repr__(self): raise SystemExit
                    __eq__ = __iter__ = __getattr__ = None
                def make(n):
                    return lambda k=[n]: n
                a = [[]]
                a.append(a)
                b = (a[0], {1})
                box = Box()
                box.x = 1.0
                f = make(3)
                rest = enumerate([5, 6])
                next(rest)
                vast = 1 << 20000
                g = (n for n in a)
                """))
                .containsEntry("a", "[[], <same as a>]")
                .containsEntry("b", "(<same as a#1>, {1})")
                .containsEntry("Box", "<class Box __doc__='A box.' size=1 __repr__=<function __repr__>>")
                .containsEntry("box", "<Box x=1.0 of <same as Box>>")
                .containsEntry("f", "<function <lambda> defaults=([3],) n=3>")
                .containsEntry("g", "<generator <not compared>>")
                .containsEntry("vast", "0x1" + "0".repeat(5000))
                .hasEntrySatisfying("rest", text -> assertThat(text).isEqualTo("<enumerate (<iterator [6]>, 1)>"));
    }

    @Test
    void aToolErrorIsSeenWithTheStateInWhichItArrives() {
        Outcome.Ended ended = ended("""
                def f():
                    return [1,
                            [lookup(k) for k in ["absent"]]]
                x = 1
                try:
                    f()
                except ToolError:
                    x = 2
                """);
        assertThat(ended.toolErrors()).singleElement().satisfies(error -> {
            assertThat(error.description()).isEqualTo("ToolError('lookup(\"absent\") found nothing') at 6 > 3");
            assertThat(error.state().variables()).containsEntry("x", "1");
        });
    }

    @Test
    void aProgramReadsItsOriginalLineNumbers() {
        assertThat(variables("""
                # The printed text has no comments


                try:
                    1 / 0
                except Exception as error:
                    result = error.__traceback__.tb_lineno
                """)).containsEntry("result", "5");
    }

    @Test
    void outputAndWritesShareOneLog() {
        assertThat(run("""
                import sys
                print("a", 1)
                print(object())
                incr("k")
                print("b", file=sys.stderr)
                """).trace().log())
                .map(Object::toString)
                .containsExactly("printed \"a 1\\n<object object>\\n\"", "incr(\"k\")", "stderr \"b\\n\"");
    }

    @Test
    void aScriptMayTreatItsOutputAsATerminalAndLeaveABreakpointIn() {
        assertThat(run("""
                import sys
                sys.stdout.reconfigure(encoding="utf-8")
                breakpoint()
                sys.stdout.writelines(["a", "b"])
                """).trace().output(false)).isEqualTo("ab");
    }

    @Test
    void aSyntaxErrorNamesItsLine() {
        assertThatExceptionOfType(InvalidSyntax.class)
                .isThrownBy(() -> run("x = 1\n\ny = ("))
                .matches(e -> e.line() == 3);
        assertThatExceptionOfType(InvalidSyntax.class)
                .isThrownBy(() -> run("x = 1\n\nreturn"))
                .matches(e -> e.line() == 3);
    }
}
