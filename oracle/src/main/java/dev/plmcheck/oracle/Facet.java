package dev.plmcheck.oracle;

/** One respect in which a rewritten run must agree with the plain one. */
public enum Facet {
    VALUE("value", "a value"),
    EXCEPTION("exception", "an exception"),
    MUTATION("mutation", "mutation visibility"),
    EFFECT("effect", "writes or output"),
    PROTOCOL("protocol", "the use of handles and calls"),
    SPECULATION("speculation", "a call started and never used"),
    TERMINATION("termination", "termination"),
    PASS_ERROR("pass-error", "the pass itself failed");

    private final String id;
    private final String title;

    Facet(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** A few words for a finding's headline. */
    public String title() {
        return title;
    }

    /** The name that the command line and reports use. */
    @Override
    public String toString() {
        return id;
    }
}
