package dev.plmcheck.generators.grammar;

/** No feature of some rule is allowed here, so the scene is given up. */
final class DeadEnd extends RuntimeException {
    private static final long serialVersionUID = 1;

    DeadEnd() {
        super(null, null, false, false);
    }
}
