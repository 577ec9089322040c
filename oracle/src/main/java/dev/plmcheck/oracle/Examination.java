package dev.plmcheck.oracle;

import java.util.Optional;

/** What trying one program in its worlds showed. */
public sealed interface Examination {
    /**
     * The two runs were compared, until the first divergence if there was one.
     *
     * @param sampled whether some worlds were left untried
     * @param opaque whether any variable held a value whose content could not be compared
     */
    record Compared(int worlds, boolean sampled, boolean opaque, Overlap overlap, Optional<Divergence> divergence)
            implements Examination {}

    /** The plain run went over its budget. */
    record Skipped(String reason) implements Examination {}

    /** The runtime cannot run it. */
    record Unsupported(String reason) implements Examination {}

    /** The plain run differs from itself, so no difference can be blamed on the pass. */
    record Unstable(Fact difference) implements Examination {}
}
