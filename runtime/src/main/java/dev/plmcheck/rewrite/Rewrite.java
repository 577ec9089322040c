package dev.plmcheck.rewrite;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Script;
import java.time.Duration;

/** What a pass made of a program. */
public sealed interface Rewrite {
    record Done(Script tree) implements Rewrite {}

    /** The pass raised, crashed, hung or returned what is no program. */
    record Failed(String reason) implements Rewrite {
        public static Failed hung(Duration patience) {
            return new Failed("hung: no answer after " + patience.toMillis() / 1000.0 + " s");
        }

        public static Failed answered(JsonNode error) {
            return new Failed("answered with the error: " + (error.isTextual() ? error.textValue() : error));
        }

        public static Failed invalid(InvalidSyntax e) {
            return new Failed("returned what will not compile: " + e.getMessage()
                    + (e.line() > 0 ? ", at line " + e.line() : ""));
        }
    }

    /** The program never reached the pass, through no fault of the pass. */
    record Withheld(String reason) implements Rewrite {}
}
