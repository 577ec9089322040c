package dev.plmcheck.generators;

import dev.plmcheck.guest.Guest;

/** GraalPy takes seconds to start, so this module's tests share one. */
final class SharedGuest {
    static final Guest GUEST = new Guest();

    private SharedGuest() {}
}
