package dev.plmcheck.campaign;

/** Hears from a campaign as it goes, on the thread that runs it. */
public interface Listener {
    Listener NONE = new Listener() {};

    /** One more program has been checked; {@code soFar} counts from the start of this search. */
    default void progressed(Tally soFar) {}

    /** A new cause has been confirmed. */
    default void found(Finding finding) {}
}
