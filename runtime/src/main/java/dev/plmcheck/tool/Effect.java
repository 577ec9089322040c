package dev.plmcheck.tool;

import java.util.Locale;

/** What a tool promises, strongest first. */
public enum Effect {
    /** For a whole run, equal requests give equal responses. Safe to discard. */
    SNAPSHOT,
    /** Changes nothing and is safe to discard, but sees writes. */
    READ,
    /** No promise. */
    WRITE;

    /** The name that case files and pass files use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
