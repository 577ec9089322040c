package dev.plmcheck.certify;

import dev.plmcheck.oracle.claims.Usage;
import dev.plmcheck.tool.Claim;
import java.util.Optional;
import java.util.Set;

/** Turns a tool's scores into verdicts. A claim holds only if a trial could have shown it false. */
record Verdicts(Stage stage, Candidate tool, boolean hasState, boolean allListed) {
    private static final int MAX_DOUBTS = 3;
    private static final String ADD_PROBE = "add a tool, folder or command that shows its state to \"probes\"";

    Verdict on(Claim claim) {
        return tool.score(claim)
                .refuted
                .or(() -> switch (claim) {
                    case SNAPSHOT -> tool.score(Claim.STABLE).refuted;
                    // A call that is abandoned is still made.
                    case DISCARDABLE -> tool.score(Claim.READ_ONLY).refuted;
                    default -> Optional.empty();
                })
                .map(Verdict.class::cast)
                .orElseGet(() ->
                        obstacle(claim).<Verdict>map(Verdict.Untested::new).orElseGet(() -> held(claim)));
    }

    private Verdict held(Claim claim) {
        Candidate.Score score = tool.score(claim);
        if (claim == Claim.IDEMPOTENT && !tool.isWriter()) {
            return on(Claim.READ_ONLY);
        } else if (claim == Claim.SNAPSHOT
                && allListed
                && stage.tools(Candidate::isWriter).isEmpty()) {
            // There is no write for it to see.
            return on(Claim.STABLE);
        } else if (score.held > 0) {
            return new Verdict.Held(score.held);
        } else if (tool.breakdown().isPresent()) {
            return new Verdict.Untested("the tools broke down first");
        } else if (score.blind > 0) {
            return new Verdict.Untested(
                    tool.isWriter()
                            ? "nothing that its calls did could be compared; " + ADD_PROBE
                                    + ", or \"samples\" that take effect"
                            : "its answers differ from run to run; name the fields that do in \"ignore\"");
        } else if (claim == Claim.SNAPSHOT
                && stage.tools(other -> other.isWriter() && stage.answers(other))
                        .isEmpty()) {
            return new Verdict.Untested("no write was made; let a tool that writes be called");
        }
        return new Verdict.Untested(rejected("every call in its trials"));
    }

    private Optional<String> obstacle(Claim claim) {
        Usage usage = stage.bench.usage(tool.name());
        Set<String> lacking = stage.calls.lacking(tool.name());
        if (!tool.isListed()) {
            return Optional.of("it was not called; set \"call\": true for it");
        } else if (usage.accepted() == 0 && tool.breakdown().isPresent()) {
            return Optional.of("the tools broke down first");
        } else if (usage.calls() == 0) {
            return Optional.of(
                    "no value may be made up for " + (lacking.isEmpty() ? "its arguments" : String.join(", ", lacking))
                            + "; give it \"samples\" or \"values\", or for a path give the server ${scratch}");
        } else if (usage.accepted() == 0) {
            return Optional.of(rejected("every call"));
        } else if (tool.score(claim).doubts >= (stage.bench.restores() ? MAX_DOUBTS : 1)) {
            return Optional.of("a trial went against it, but could not be made to again; "
                    + (stage.bench.restores()
                            ? "see that nothing else uses the tools meanwhile"
                            : "give a \"reset\" command"));
        } else if (tool.admitsWriting() && (claim == Claim.READ_ONLY || claim == Claim.DISCARDABLE)) {
            return Optional.of("it says that it writes, but no probe saw it; " + ADD_PROBE);
        }
        return claim == Claim.READ_ONLY ? blindness(usage) : Optional.empty();
    }

    /** A tool that makes no promise needs probes that are known to see something. */
    private Optional<String> blindness(Usage usage) {
        boolean promises = tool.promised().contains(Claim.READ_ONLY);
        boolean watched = hasState
                || !stage.config.probes().isEmpty()
                || stage.sighted.stream()
                        .anyMatch(probe -> !probe.equals(tool.name())
                                || !stage.tools(Candidate::isWriter).isEmpty())
                || (promises
                        && !stage.tools(other -> other != tool && other.isReader() && stage.answers(other))
                                .isEmpty());
        if (!watched) {
            return Optional.of("there is no probe that would see a change; " + ADD_PROBE);
        } else if (!promises && !usage.varied()) {
            return Optional.of(
                    "its answer never varies, so it may be called for an effect that no probe sees; declare its \"effect\", or "
                            + ADD_PROBE);
        }
        return Optional.empty();
    }

    private String rejected(String which) {
        return which + " was rejected, such as "
                + CertificateText.clip(stage.bench.usage(tool.name()).rejection(), 200) + "; give it \"samples\"";
    }
}
