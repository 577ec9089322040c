package dev.plmcheck.pass;

import java.util.List;
import java.util.Optional;

/** The built-in passes. */
public final class Passes {
    private Passes() {}

    public static List<String> names() {
        return List.of("plm");
    }

    public static Optional<Pass> named(String name) {
        return name.equals("plm") ? Optional.of(new Plm()) : Optional.empty();
    }
}
