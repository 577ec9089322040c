package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import java.util.List;

/** Deletes a statement: with what depends on it and what only it needed, or else alone. */
final class Deletions {
    private Deletions() {}

    static List<Script> propose(Script program, Node node) {
        if (!(node instanceof Stmt statement)) {
            return List.of();
        }
        Script alone = Edits.splice(program, statement, List.of());
        Script cascaded = Edits.cascade(program, alone);
        return List.of(Edits.sweep(program, cascaded), cascaded, alone);
    }
}
