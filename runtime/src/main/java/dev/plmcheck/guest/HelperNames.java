package dev.plmcheck.guest;

import java.util.Set;

/** The names that a pass's helpers define: those that replace a tool or a builtin, and the new ones. */
public record HelperNames(Set<String> replaced, Set<String> added) {
    public static final HelperNames NONE = new HelperNames(Set.of(), Set.of());
}
