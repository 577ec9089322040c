package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.generators.Generated;
import dev.plmcheck.generators.Programs;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.pass.Passes;
import dev.plmcheck.rewrite.JavaRewriter;
import java.util.List;
import java.util.Set;

/**
 * The interpreter's first programs take it a hundred times longer than its later ones. That belongs to start-up, and
 * would eat a short time budget, so a few programs are run, and thrown away, before the pass under test sees any.
 */
final class WarmUp {
    private static final int PROGRAMS = 12;

    private WarmUp() {}

    static void of(Guest guest) {
        Checker checker =
                new Checker(guest, guest, new JavaRewriter(Passes.named("plm").orElseThrow()), Settings.seeded(0));
        Programs programs = Programs.start(0, "", List.of());
        for (int i = 0; i < PROGRAMS; i++) {
            Generated generated = programs.get(i);
            Entry entry = new Entry(
                    i, Case.of("warm-up", generated.source()).withInputs(generated.inputs()), Set.of(), true, true, 0);
            checker.check(entry.program(), entry::worlds, Checker.FULL_PATIENCE, Checker.Doubt.NONE);
        }
    }
}
