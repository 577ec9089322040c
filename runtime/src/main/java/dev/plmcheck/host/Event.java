package dev.plmcheck.host;

import dev.plmcheck.syntax.Literals;
import dev.plmcheck.tool.Request;

/** An entry in the one ordered log of writes and output. */
public sealed interface Event {
    record Wrote(Request request) implements Event {
        @Override
        public String toString() {
            return request.toString();
        }
    }

    record Printed(String text, boolean toStderr) implements Event {
        @Override
        public String toString() {
            return (toStderr ? "stderr " : "printed ") + Literals.quote(text);
        }
    }
}
