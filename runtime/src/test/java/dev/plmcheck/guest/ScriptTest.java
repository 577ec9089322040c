package dev.plmcheck.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.tool.Toolbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest extends WithGuest {
    @Test
    void aScriptHasArgumentsAFileAModuleAndBinaryOutput() {
        assertThat(run("""
                import pickle, sys
                class Cart: pass
                sys.stdout.buffer.write(f"{sys.argv} {__file__} é ".encode())
                print(type(pickle.loads(pickle.dumps(Cart()))) is Cart)
                """).trace().output(false)).isEqualTo("['<program>'] <program> é True\n");
    }

    @Test
    void aPrintedTracebackHasTheProgramsOwnFramesAndLines() {
        assertThat(run("""
                from traceback import print_exc as show
                # The printed text has no comments

                def price(): return [lookup(key) for key in ["absent"]]
                try:
                    price()
                except ToolError:
                    show()
                """).trace().output(true)).isEqualTo("""
                Traceback (most recent call last):
                  File "<program>", line 6, in <module>
                  File "<program>", line 4, in price
                ToolError: lookup("absent") found nothing
                """);
    }

    @Test
    void loggingAndDecimalsStartAfreshInAWarmContext() {
        String source = """
                import decimal, logging

                log = logging.getLogger("shop")
                found = [len(log.handlers), log.level, logging.getLevelName(25), decimal.getcontext().prec]
                logging.basicConfig(format="%(lineno)d %(message)s")
                log.warning(found)
                log.addHandler(logging.NullHandler())
                log.setLevel(50)
                logging.addLevelName(25, "NOTICE")
                decimal.setcontext(decimal.Context(prec=2))
                """;
        assertThat(Code.toInspect(guest.parse(source), Toolbox.STANDARD.effects())
                        .tame())
                .isTrue();

        for (int round = 0; round < 2; round++) {
            assertThat(run(source).trace().output(true)).isEqualTo("6 [0, 0, 'Level 25', 28]\n");
        }
    }

    @Test
    void whatALibraryKeepsAboutTheWholeProcessIsNoPartOfAValue() {
        String source = """
                import abc, logging, weakref
                class Rule(abc.ABC): size = 1
                log, alive = logging.getLogger("shop"), weakref.WeakSet([Rule])
                """;

        assertThat(variables(source))
                .containsEntry("Rule", "<class Rule(<class ABC>) size=1>")
                .containsEntry("log", State.OPAQUE)
                .containsEntry("alive", State.OPAQUE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import traceback as tb",
                "from warnings import warn",
                "import logging\nlogging.exception('failed')",
                "import logging\nlogging.basicConfig(format='%(lineno)d')"
            })
    void aProgramMayReadItsLinesThroughALibrary(String source) {
        assertThat(LineReaders.isOne(guest.parse(source))).isTrue();
    }

    @Test
    void anOrdinaryLogShowsNoLines() {
        assertThat(LineReaders.isOne(guest.parse("import logging\nlogging.info('exception')")))
                .isFalse();
    }
}
