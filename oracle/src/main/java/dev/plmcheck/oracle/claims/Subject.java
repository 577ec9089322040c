package dev.plmcheck.oracle.claims;

import dev.plmcheck.tool.Fixture;

/** The tools on trial, and the ways of getting them back to their starting state. */
public interface Subject {
    /** The most thorough reset that there is. */
    Fixture restart();

    /** A reset that leaves the server running, and so may leave something behind. */
    default Fixture tidy() {
        return restart();
    }
}
