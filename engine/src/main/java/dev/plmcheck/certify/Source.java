package dev.plmcheck.certify;

import dev.plmcheck.oracle.claims.Subject;
import java.util.List;

/** Where tools come from. Closing it stops whatever it started. */
interface Source extends Subject, AutoCloseable {
    /** What it is, in enough detail that a new version reads differently. */
    String identity();

    /** All its tools, none of which has been called for this. */
    List<Listing> listings();

    /** Whether a restart is meant to undo writes. */
    boolean resets();

    /** What it has done wrong without breaking down. */
    default List<String> complaints() {
        return List.of();
    }

    @Override
    default void close() {}
}
