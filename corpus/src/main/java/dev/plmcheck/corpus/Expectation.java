package dev.plmcheck.corpus;

import com.fasterxml.jackson.databind.JsonNode;

/** How a case's plain run ends when no failure is injected. */
public sealed interface Expectation {
    record Result(JsonNode value) implements Expectation {}

    /** An uncaught exception of the type with this name, raised at this line; at any if {@code line} is 0. */
    record Raises(String type, int line) implements Expectation {}
}
