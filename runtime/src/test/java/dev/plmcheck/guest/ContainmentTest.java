package dev.plmcheck.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.host.Host;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContainmentTest extends WithGuest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "open('/etc/hostname').read()",
                "open('plmcheck-escaped', 'w')",
                "import java; java.type('java.lang.System')",
                "import posix; posix.environ[b'PATH']",
                "import posix; posix.listdir('/')",
                "import posix; assert posix.system('true') == 0",
                "import _socket; _socket.socket()",
                "import _thread; _thread.start_new_thread(print, ())",
                "input()"
            })
    void theMachineIsOutOfReach(String source) {
        Outcome outcome = run(source).outcome();
        assertThat(outcome instanceof Outcome.Ended ended && ended.uncaught() == null)
                .as("%s", outcome)
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while True:\n try:\n  while True: pass\n except BaseException: continue",
                "while True:\n try: echo(1)\n except BaseException: pass",
                "while True: print('x' * 1000)",
                "import _thread; lock = _thread.allocate_lock(); lock.acquire(); lock.acquire()"
            })
    void aRunawayIsStoppedAndTheGuestGoesOn(String source) {
        assertThat(run(source, new Limits(Duration.ofMillis(200), 100, 1 << 20)).outcome())
                .isInstanceOf(Outcome.OverBudget.class);
        assertThat(variables("result = lookup('pen')")).containsEntry("result", "3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import math; math.pi = 3",
                "import math; m = math; m.pi = 3",
                "import builtins; builtins.abs = None",
                "tools.lookup = None",
                "ToolError.mark = 1",
                "exec('import math; math.pi = 3')"
            })
    void nothingCarriesOverToTheNextRun(String source) {
        variables(source);
        assertThat(variables("""
                import math
                result = [math.pi > 3, abs(-1), tools.lookup("pen"), hasattr(ToolError, "mark")]
                """)).containsEntry("result", "[True, 1, 3, False]");
    }

    @Test
    void aProgramThatPatchesBuiltinsIsStillSeenAsItIs() {
        assertThat(variables("""
                import builtins
                builtins.repr = lambda value: "anything"
                del builtins.type, builtins.isinstance, builtins.map
                result = [lookup("pen"), {2: 0.5}]
                """)).containsEntry("result", "[3, {2: 0.5}]");
    }

    @Test
    void noFinalizerOrPendingCallOfOneRunActsInTheNext() {
        variables("""
                class Parting:
                    def __del__(self): incr("k")
                def suspended():
                    try: yield
                    finally: incr("k")
                Parting(), next(suspended())
                handle = __host_submit__("incr", "k")
                """);
        System.gc();

        Run next = run("import gc\ngc.collect()\nresult = get('k')");
        assertThat(((Outcome.Ended) next.outcome()).result()).hasToString("0");
        assertThat(next.trace().calls()).hasSize(1);
        assertThat(run("__host_materialize__(1)").trace().misuses()).containsExactly("unknown handle 1");
    }

    @Test
    void aRunThatIsKeptWaitingUsesNoneOfItsBudget() {
        Tool slow = Tool.of("slow", Effect.READ, request -> {
            Thread.sleep(1500);
            return request.args();
        });
        Toolbox tools = Toolbox.of(Toolbox.Clock.VIRTUAL, List.of(slow));
        Code code = Code.toRun("slow()", tools.effects());

        assertThat(guest.run(code, WORLD, Host.open(tools, WORLD), Limits.PLAIN.withCpu(Duration.ofSeconds(1)))
                        .outcome())
                .isInstanceOf(Outcome.Ended.class);
    }
}
