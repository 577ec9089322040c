package dev.plmcheck.campaign;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.Expectation;
import dev.plmcheck.corpus.RecordingFormat;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Raised;
import dev.plmcheck.guest.Run;
import dev.plmcheck.guest.Runner;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Request;
import java.util.Comparator;

/** Finds the faults that are a case's own, before any pass sees it. */
final class Inspection {
    /** JSON tells 1 from 1.0 only by accident of spelling, and Jackson has three kinds of integer. */
    private static final Comparator<JsonNode> BY_VALUE =
            (a, b) -> a.isNumber() && b.isNumber() ? a.decimalValue().compareTo(b.decimalValue()) : a.equals(b) ? 0 : 1;

    private Inspection() {}

    /** Throws {@link BadInput} if the case is not valid Python, or its plain run is not what it expects. */
    static void of(Case program, Guest guest, Runner runner) {
        Code code;
        try {
            code = compiled(program, guest);
        } catch (InvalidSyntax e) {
            throw syntaxError(program, e);
        }
        if (program.world().isEmpty()
                && RecordingFormat.behind(program.toolbox()).isPresent()) {
            RecordingFormat.gap(run(code, program, runner, Limits.PLAIN).trace().calls())
                    .ifPresent(gap -> {
                        throw BadInput.at(program.origin(), 0, gap);
                    });
        }
        program.expectation().ifPresent(expected -> {
            Outcome outcome = run(code, program, runner, Limits.PLAIN).outcome();
            if (outcome instanceof Outcome.Ended ended && !meets(ended, expected)) {
                Raised error = ended.uncaught();
                String actual = error == null
                        ? "gave " + Request.python(ended.result())
                        : "raised " + error.type() + " at line " + error.line();
                throw BadInput.at(
                        program.origin(),
                        error == null ? 0 : error.line(),
                        "\"expect\" is " + describe(expected) + ", but the plain run " + actual);
            }
        });
    }

    /** The plain run of a valid program, with nothing failing. */
    static Run run(Case program, Guest guest, Runner runner, Limits limits) {
        return run(compiled(program, guest), program, runner, limits);
    }

    private static Code compiled(Case program, Guest guest) {
        Code code =
                Code.toInspect(guest.parse(program.source()), program.toolbox().effects());
        guest.compile(code);
        return code;
    }

    private static Run run(Code code, Case program, Runner runner, Limits limits) {
        World world = World.of(program.inputs());
        return runner.run(code, world, Host.open(program.toolbox(), world), limits);
    }

    static BadInput syntaxError(Case program, InvalidSyntax e) {
        return BadInput.at(program.origin(), e.line(), "syntax error: " + e.getMessage());
    }

    private static boolean meets(Outcome.Ended run, Expectation expected) {
        Raised error = run.uncaught();
        if (expected instanceof Expectation.Raises raises) {
            return error != null
                    && error.type().equals(raises.type())
                    && (raises.line() == 0 || raises.line() == error.line());
        }
        return error == null && run.result().equals(BY_VALUE, ((Expectation.Result) expected).value());
    }

    private static String describe(Expectation expected) {
        if (expected instanceof Expectation.Raises raises) {
            return raises.type() + (raises.line() == 0 ? "" : " at line " + raises.line());
        }
        return Request.python(((Expectation.Result) expected).value());
    }
}
