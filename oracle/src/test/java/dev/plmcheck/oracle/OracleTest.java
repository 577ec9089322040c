package dev.plmcheck.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.host.Failure;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Toolbox;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Rewrites here are written out by hand. Semicolons keep each statement on its original line. */
class OracleTest {
    private static final Guest GUEST = new Guest();
    private static final World WORLD = World.of(Json.parse("{\"flag\": false}"));

    private Optional<Helpers> helpers = Optional.empty();
    private UnaryOperator<Host> hosts = UnaryOperator.identity();
    private Set<Facet> ignored = Set.of();
    private int maxWorlds = 200;

    @AfterAll
    static void close() {
        GUEST.close();
    }

    private Subject subject(String plain, String rewritten) {
        Code.Pair code =
                Code.toCompare(GUEST.parse(plain), GUEST.parse(rewritten), helpers, Toolbox.STANDARD.effects());
        return new GuestSubject(
                GUEST,
                code,
                world -> hosts.apply(Host.open(Toolbox.STANDARD, world)),
                Set.of("held"),
                Duration.ofMillis(500));
    }

    private Examination examine(String plain, String rewritten) {
        return new Oracle(ignored)
                .examine(subject(plain, rewritten), Exploration.from(WORLD, Set.of("flag"), maxWorlds, 1));
    }

    private Examination.Compared agreement(String plain, String rewritten) {
        Examination.Compared compared = (Examination.Compared) examine(plain, rewritten);
        assertThat(compared.divergence()).isEmpty();
        return compared;
    }

    private Divergence divergence(Facet facet, String plain, String rewritten) {
        Divergence divergence =
                ((Examination.Compared) examine(plain, rewritten)).divergence().orElseThrow();
        assertThat(divergence.facet()).as("%s", divergence).isEqualTo(facet);
        return divergence;
    }

    @Test
    void valuesDifferInTypeOrderAliasingAndBeingBound() {
        assertThat(divergence(Facet.VALUE, "x = 1", "x = True").facts()).containsExactly(new Fact("x", "1", "True"));
        divergence(Facet.VALUE, "x = {1: 0, 2: 0}", "x = {2: 0, 1: 0}");
        divergence(Facet.VALUE, "x = y = []", "x = []; y = []");
        divergence(Facet.VALUE, "x = 1; del x", "x = 1");
        divergence(Facet.VALUE, "x = iter([1, 2])", "x = iter([1, 2]); next(x)");
        divergence(Facet.VALUE, "def f(): 'doc'", "def f(): pass; 'doc'");
        divergence(Facet.VALUE, "f = (lambda n: lambda: n)(1)", "f = (lambda n: lambda: n)(2)");
    }

    @Test
    void thePassesOwnVariablesAndTheIdentityOfImmutablesAreNotCompared() {
        agreement("x = y = (1, 'a' * 99)", "_t = 'a'; x = (1, _t * 99); y = (1, _t * 99)");
        agreement("class C: x = 1", "class C: _t = __u = 1; x = _t");
        agreement("def g(): return lambda: 1\nf = g()", "def g(): _t = 1; return lambda: _t\nf = g()");
    }

    @Test
    void anOpaqueValueIsReportedAsNotCompared() {
        assertThat(agreement("g = (n for n in [1])", "g = (n for n in [1])").opaque())
                .isTrue();
        assertThat(agreement("g = [1]", "g = [1]").opaque()).isFalse();
    }

    @Test
    void aMutationThatAFailureShouldHavePreventedIsSeenEvenIfItIsUndone() {
        Divergence divergence = divergence(Facet.MUTATION, """
                log = []
                try: x = lookup("book"); log.append(1)
                except ToolError: log.clear()
                """, """
                log = []
                try: h = __host_submit__("lookup", "book"); log.append(1); x = __host_materialize__(h)
                except ToolError: log.clear()
                """);
        assertThat(divergence.facts())
                .containsExactly(new Fact("log", "[]", "[1]"), new Fact("raised", "ToolError at 2", "ToolError at 2"));
        assertThat(divergence.circumstances())
                .containsExactly(new Divergence.Circumstance(2, "lookup(\"book\") fails in this world"));
    }

    @Test
    void anErrorThatAHelperHoldsArrivesWhenTheHelperRaisesIt() {
        helpers = Optional.of(new Helpers("""
                def helpers(host, tools):
                    class Held:
                        def __init__(self, *call):
                            try:
                                self.value, self.error = host["tool"](*call), None
                            except RuntimeError as error:
                                self.error = error
                        def get(self):
                            if self.error:
                                raise self.error
                            return self.value
                    return {"held": Held}
                """, Optional.empty()));
        agreement("a = 1; x = lookup('pen'); a = 2", "_h = held('lookup', 'pen'); a = 1; x = _h.get(); a = 2");
        divergence(
                Facet.MUTATION,
                "a = 1; x = lookup('pen'); a = 2",
                "a = 1; _h = held('lookup', 'pen'); a = 2; x = _h.get()");
        assertThat(examine("held", "held")).isInstanceOf(Examination.Unsupported.class);
    }

    @Test
    void errorsDifferInLineCauseAndContextCaughtOrNot() {
        divergence(Facet.EXCEPTION, "1 / 0", "\n1 / 0");
        divergence(
                Facet.EXCEPTION,
                "try: lookup('pen')\nexcept ToolError: pass",
                "\ntry: lookup('pen')\nexcept ToolError: pass");
        divergence(
                Facet.EXCEPTION,
                "try: 1 / 0\nexcept Exception: raise KeyError",
                "try: 1 / 0\nexcept Exception: raise KeyError from None");
    }

    @Test
    void whatPython312DoesNotShowIsNoDifference() {
        agreement("x = [lookup(k) for k in ['pen']]", "x = [lookup('pen')]");
        agreement("x = lookup(*1)", "x = __host_resolve__(0, 'lookup', *1)");
        agreement("x = echo(**1)", "x = __host_resolve__(0, 'echo', **1)");
        agreement("x = echo(a=1, **{'a': 2})", "x = __host_resolve__(0, 'echo', a=1, **{'a': 2})");
        agreement(
                "def f(): echo(v); v = 1\nf()",
                "def f(): _h = __host_prepare__(lambda: v); __host_resolve__(_h, 'echo', v); v = 1\nf()");
        agreement("echo(1, a=2, b=3)", "echo(1, b=3, a=2)");
    }

    @Test
    void anEarlyReadMayTakeEffectAfterALaterWrite() {
        ignored = Set.of(Facet.MUTATION, Facet.EFFECT);
        Divergence late = divergence(
                Facet.VALUE,
                "x = get('k'); put('k', 1)",
                "r = __host_submit__('get', 'k'); w = __host_submit__('put', 'k', 1); x = __host_materialize__(r); __host_materialize__(w)");
        assertThat(late.world().swaps()).containsExactly(0);
        assertThat(late.circumstances())
                .map(Divergence.Circumstance::text)
                .containsExactly("put(\"k\", 1) comes before get(\"k\") takes effect");
    }

    @Test
    void callsThatDoNotConflictHaveOneOrder() {
        String overlapped =
                "a, b = [__host_submit__('get', k) for k in 'ab']; __host_materialize__(a); __host_materialize__(b)";
        assertThat(agreement("get('a'); get('b')", overlapped).worlds())
                .isEqualTo(agreement("get('a'); get('b')", "get('a'); get('b')").worlds());
    }

    @Test
    void outputAndWritesKeepTheirOrder() {
        assertThat(divergence(Facet.EFFECT, "print(1); incr('k')", "incr('k'); print(1)")
                        .facts()
                        .get(0))
                .isEqualTo(new Fact("effect 1", "printed \"1\\n\"", "incr(\"k\")"));
    }

    @Test
    void handlesAreClaimedOnceAndCallsNoMoreOftenThanInThePlainRun() {
        divergence(
                Facet.PROTOCOL,
                "echo(1)",
                "h = __host_prepare__(lambda: ('echo', [1], {})); __host_resolve__(h, 'echo', 1); __host_resolve__(h, 'echo', 1)");
        divergence(Facet.PROTOCOL, "echo(1)", "__host_resolve__(7, 'echo', 1)");
        divergence(Facet.PROTOCOL, "echo(1)", "echo(1); echo(1)");
        agreement("echo(1); echo(1)", "echo(1)");
    }

    @Test
    void aDiscardedCallIsSpeculationOnlyIfNothingWasRaised() {
        String prepare = "__host_prepare__(lambda: ('echo', [1], {})); ";
        divergence(Facet.SPECULATION, "x = 1", prepare + "x = 1");
        agreement("x = 1\ntry: 1 / 0\nexcept Exception: pass", prepare + "x = 1\ntry: 1 / 0\nexcept Exception: pass");
        String swallowed = "x = 1\nclass C:\n def __getattr__(self, name): raise AttributeError\nhasattr(C(), 'a')";
        agreement(swallowed, prepare + swallowed);
        ignored = Set.of(Facet.SPECULATION);
        agreement("x = 1", prepare + "x = 1");
    }

    @Test
    void anEndlessRewriteIsAFindingAndAnEndlessProgramIsSkipped() {
        divergence(Facet.TERMINATION, "pass", "while True: pass");
        assertThat(examine("def f(): f()\nf()", "pass")).isInstanceOf(Examination.Skipped.class);
    }

    @Test
    void helpersThatRaiseAreThePassesError() {
        helpers = Optional.of(new Helpers("def helpers(host, tools): return 1 / 0", Optional.empty()));
        assertThat(divergence(Facet.PASS_ERROR, "pass", "pass").facts().get(0).rewritten())
                .contains("ZeroDivisionError");
    }

    @Test
    void worldsReachFailuresInHandlersAndInFinallyAndOtherInputs() {
        String program = """
                try: echo(1)
                except ToolError:
                    try: echo(2)
                    except ToolError:
                        try: inputs["flag"] and echo(3)
                        except ToolError: x = %s
                """;
        World world = divergence(Facet.VALUE, program.formatted(1), program.formatted(2))
                .world();
        assertThat(world.failures()).hasSize(3);
        assertThat(world.inputs()).hasToString("{\"flag\":true}");
    }

    @Test
    void aCallThatOnlyTheRewriteWaitsForFailsToo() {
        Divergence divergence = divergence(Facet.EXCEPTION, "echo(1); echo(2)", """
                a, b = [__host_submit__("echo", n) for n in (1, 2)]; [__host_materialize__(h) for h in ((b, a) if not __host_peek__(b)[0] and not __host_peek__(a)[0] else (a, b))]
                """);
        assertThat(divergence.world().failures()).hasSize(2);
    }

    @Test
    void aWriteFailsBothBeforeAndAfterItApplies() {
        Divergence divergence = divergence(
                Facet.VALUE,
                "try: put('k', 1)\nexcept ToolError: x = get('k')",
                "try: put('k', 1)\nexcept ToolError: x = get('k') * 0");
        assertThat(divergence.world().failures()).containsExactly(new Failure.Write(0, true));
    }

    @Test
    void worldsAreExhaustedWhileTheyAreFewAndSampledBeyond() {
        String program = "for n in range(3): echo(n)";
        assertThat(agreement(program, program))
                .extracting(Examination.Compared::worlds, Examination.Compared::sampled)
                .containsExactly(8, false);
        maxWorlds = 5;
        assertThat(agreement(program, program))
                .extracting(Examination.Compared::worlds, Examination.Compared::sampled)
                .containsExactly(5, true);
    }

    @Test
    void aProgramThatDiffersFromItselfIsUnstable() {
        Oracle oracle = new Oracle(Set.of());
        assertThat(oracle.instability(subject("x = id([])", "pass"), WORLD, true))
                .isPresent();
        assertThat(oracle.instability(subject("x = repr(object())", "pass"), WORLD, true))
                .isEmpty();
    }

    private static final String TWO_READS = "k = 'pen'; k = 'book'; a = lookup(k); b = lookup('pen')";
    private static final String TWO_PREPARED = "k = 'pen'; g = __host_prepare__(lambda: ('lookup', [k], {})); "
            + "h = __host_prepare__(lambda: ('lookup', ['pen'], {})); k = 'book'; "
            + "a = __host_resolve__(g, 'lookup', k); b = __host_resolve__(h, 'lookup', 'pen')";

    private void breakHost(String method, BiFunction<Host, Object[], Object> instead) {
        agreement(TWO_READS, TWO_PREPARED);
        hosts = real -> (Host) Proxy.newProxyInstance(
                Host.class.getClassLoader(),
                new Class<?>[] {Host.class},
                (proxy, called, arguments) -> called.getName().equals(method)
                        ? instead.apply(real, arguments)
                        : called.invoke(real, arguments));
    }

    @Test
    void aHostThatRetriesIsNoticed() {
        breakHost("resolve", (real, arguments) -> {
            Response response = real.resolve((int) arguments[0], (Request) arguments[1]);
            return response instanceof Response.Failed ? real.call((Request) arguments[1]) : response;
        });
        divergence(Facet.PROTOCOL, TWO_READS, TWO_PREPARED);
    }

    @Test
    void aHostThatReusesAHandleIsNoticed() {
        breakHost("prepare", (real, arguments) -> Math.min(1, real.prepare((Request) arguments[0])));
        divergence(Facet.PROTOCOL, TWO_READS, TWO_PREPARED);
    }

    @Test
    void aHostThatMatchesNoRequestIsNoticed() {
        breakHost(
                "resolve",
                (real, arguments) -> real.materialize((int) arguments[0]).orElseThrow());
        divergence(Facet.VALUE, TWO_READS, TWO_PREPARED);
    }
}
