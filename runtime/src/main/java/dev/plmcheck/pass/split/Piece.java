package dev.plmcheck.pass.split;

import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Stmt;

/** A part of a block while its calls are being moved. */
sealed interface Piece {
    /** Starts a read whose arguments are plain data, and are sure to be there. */
    record Submit(Site site) implements Piece {}

    /** One of the program's statements, which may materialize some reads. */
    record Original(Stmt statement) implements Piece {}
}
