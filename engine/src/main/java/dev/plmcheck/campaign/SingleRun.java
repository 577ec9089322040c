package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.outside.OutsideRuntime;
import dev.plmcheck.rewrite.Rewrite;
import dev.plmcheck.rewrite.Rewriter;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.BadInput;
import java.util.Optional;
import java.util.Set;

/** Runs one case once, and compares it with nothing. */
final class SingleRun {
    record Rewritten(Script tree, Code code) {}

    private SingleRun() {}

    static Run of(Case program, Optional<Contender> contender, Guest guest, GraalPy python) {
        Code plain = Code.toRun(program.source(), program.toolbox().effects());
        try {
            guest.compile(plain);
        } catch (InvalidSyntax e) {
            throw Inspection.syntaxError(program, e);
        }
        World world = program.world().orElse(World.of(program.inputs()));
        if (contender.isEmpty()) {
            return guest.run(plain, program.toolbox(), world);
        }
        try (Rewriter rewriter = contender.get().open(python)) {
            if (rewriter instanceof OutsideRuntime runtime) {
                var outside = new OutsideRuntime.Program(
                        program.source(), program.toolbox().effects(), Set.of("result"));
                return runtime.run(
                        outside,
                        OutsideRuntime.Mode.REWRITTEN,
                        world.inputs(),
                        Host.open(program.toolbox(), world),
                        Limits.PLAIN);
            }
            return guest.run(
                    rewritten(program, contender.get(), rewriter, guest).code(), program.toolbox(), world);
        }
    }

    static Rewritten rewritten(Case program, Contender contender, Guest guest, GraalPy python) {
        try (Rewriter rewriter = contender.open(python)) {
            return rewritten(program, contender, rewriter, guest);
        }
    }

    private static Rewritten rewritten(Case program, Contender contender, Rewriter rewriter, Guest guest) {
        try {
            Rewrite rewrite = rewriter.rewrite(
                    program.source(),
                    guest.parse(program.source()),
                    program.toolbox().effects(),
                    Checker.scaled(Checker.FULL_PATIENCE, program));
            if (rewrite instanceof Rewrite.Done done) {
                Code code = Code.toRun(
                        done.tree(), rewriter.helpers(), program.toolbox().effects());
                guest.compile(code);
                return new Rewritten(done.tree(), code);
            }
            throw failure(
                    program,
                    contender,
                    rewrite instanceof Rewrite.Failed failed ? failed.reason() : ((Rewrite.Withheld) rewrite).reason());
        } catch (InvalidSyntax e) {
            throw failure(program, contender, Rewrite.Failed.invalid(e).reason());
        }
    }

    private static BadInput failure(Case program, Contender contender, String reason) {
        return BadInput.at(program.origin(), 0, contender.name() + " failed on it: " + reason);
    }
}
