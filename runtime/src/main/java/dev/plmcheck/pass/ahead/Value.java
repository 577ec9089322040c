package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Region;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Literal;

/**
 * How a scout computes a value that the program will have.
 *
 * @param trust how many levels of it are sure to be the program's: 0 for a guess, 1 for a list of the right length
 */
record Value(Expr expr, int trust, Kind kind) {
    static final int EXACT = Region.BOTTOMLESS;
    static final Value UNKNOWN = new Value(Build.constant(Literal.NONE), 0, Kind.UNKNOWN);
    static final Value TRUE = constant(true);
    static final Value NONE = constant(Literal.NONE);

    enum Kind {
        UNKNOWN,
        /** A number, a string or the like, which nothing can change. */
        SCALAR,
        /** Any plain data. */
        DATA,
        /** An iterator or a view, which a scout may use on the spot and never keep. */
        STREAM
    }

    static Value constant(Object constant) {
        return new Value(Build.constant(constant), EXACT, Kind.SCALAR);
    }

    static Value exact(Expr expr) {
        return new Value(expr, EXACT, Kind.DATA);
    }

    boolean isKnown() {
        return kind != Kind.UNKNOWN;
    }

    boolean isExact() {
        return isKnown() && trust == EXACT;
    }

    /** The same value, computed another way. */
    Value as(Expr other) {
        return isKnown() ? new Value(other, trust, kind) : UNKNOWN;
    }

    /** One of its items. */
    Value part(Expr item) {
        return isKnown() ? new Value(item, isExact() ? EXACT : Math.max(0, trust - 1), Kind.DATA) : UNKNOWN;
    }

    Value trusting(int atMost) {
        return atMost < trust ? new Value(expr, atMost, kind) : this;
    }
}
