package dev.plmcheck.guest;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How one run went, as seen from inside the guest. */
public sealed interface Outcome {
    /**
     * The program ran to its end, or to an uncaught error.
     *
     * @param toolErrors each time that a tool's error reached a handler, or the end of the program
     * @param raised whether anything at all was raised, caught or not
     * @param exhausted whether it ran out of stack or memory, which happens at no exact point
     * @param unbound the names that raised a NameError
     * @param result {@code result} as JSON, or else described in a string; JSON's null unless the code reports it
     * @param message what {@code str} makes of the uncaught error, if the code reports its result
     * @param cpu how long it took, to the nearest tenth of a second or so
     */
    record Ended(
            State state,
            @Nullable Raised uncaught,
            List<Raised> toolErrors,
            boolean raised,
            boolean exhausted,
            Set<String> unbound,
            JsonNode result,
            String message,
            Duration cpu)
            implements Outcome {}

    /** It was stopped at one of its {@link Limits}. */
    record OverBudget(String reason) implements Outcome {
        /** The heap of the JVM that it ran in was nearly full, which may be no fault of its own. */
        public static final OverBudget HEAP = new OverBudget("ran out of memory");
    }

    /** The interpreter cannot run it. */
    record Unsupported(String reason) implements Outcome {}

    /** The pass's {@code helpers} raised, so the program never began. */
    record BrokenHelpers(String reason) implements Outcome {}
}
