package dev.plmcheck.certify;

import dev.plmcheck.generators.calls.Calls;
import dev.plmcheck.generators.calls.Seen;
import dev.plmcheck.oracle.claims.Bench;
import dev.plmcheck.oracle.claims.Method;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Request;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The trials of overlap-safe. */
record OverlapTrials(Stage stage, Search search) {
    private static final int CROWD = 8;
    private static final long MARKEDLY_NANOS = 1_000_000;

    /** The tool against itself: calls that should not meet, calls that do, and a crowd of one call. */
    void alone(Candidate tool) {
        boolean reader = tool.isReader();
        search.run(tool, Claim.OVERLAP_SAFE, reader ? 1 : 2, reader ? Bench.Start.USED : Bench.Start.FRESH, i -> {
            Scene scene = stage.scene(i);
            List<Request> calls =
                    switch (i % 4) {
                        case 0 ->
                            stage
                                    .draw(tool, scene.seen(), i % 8 == 0 ? Calls.Aim.APART : Calls.Aim.MIXED, CROWD)
                                    .stream()
                                    .distinct()
                                    .limit(2)
                                    .toList();
                        case 1 -> stage.draw(tool, scene, 3);
                        case 2 -> alike(stage.draw(tool, scene, 1), tool, Calls.Aim.MIXED, 1);
                        default -> stage.draw(tool, scene, 1);
                    };
            List<Request> crowd = calls.size() == 1 ? Collections.nCopies(CROWD, calls.get(0)) : calls;
            return scene.trial(Method.OVERLAP, crowd)
                    .withProbes(reader ? List.of() : stage.probes(crowd, scene, i % 2));
        });
    }

    /** The tool against others that are safe by themselves, where a fault would be its own. */
    void withOthers(Candidate tool) {
        List<Candidate> partners = stage.tools(other -> other != tool
                && stage.answers(other)
                && other.score(Claim.OVERLAP_SAFE).held > 0
                && !other.isRefuted(Claim.OVERLAP_SAFE)
                && other.promised().stream().noneMatch(other::isRefuted)
                && (other.isWriter() || !other.isRefuted(Claim.STABLE))
                && isAnswerable(tool, other));
        // Writers come up twice, since two writes must name the same thing and also differ.
        List<Candidate> turns = Stream.concat(
                        partners.stream().filter(Candidate::isWriter), stage.shuffled(partners).stream())
                .toList();
        if (!partners.isEmpty() && !tool.isRefuted(Claim.OVERLAP_SAFE)) {
            search.run(
                    tool,
                    Claim.OVERLAP_SAFE,
                    tool.promised().contains(Claim.OVERLAP_SAFE) ? 3 : 1,
                    Bench.Start.FRESH,
                    i -> {
                        Scene scene = stage.scene(i / turns.size() + 1);
                        Candidate partner = turns.get(i % turns.size());
                        List<Request> calls =
                                alike(stage.draw(tool, scene, 1), partner, Calls.Aim.ALIKE, partner.isReader() ? 2 : 1);
                        return scene.trial(Method.OVERLAP, calls.size() < 2 ? List.of() : calls)
                                .withProbes(stage.probes(calls, scene, 1));
                    });
        }
    }

    /**
     * When two tools collide, the fault lies with the one that let the other in, which is the markedly slower. If neither
     * is, it lies with a writer rather than a reader; and between writers, only with one that promised nothing.
     */
    private boolean isAnswerable(Candidate tool, Candidate other) {
        if (isMarkedlySlower(other, tool) || !(tool.isWriter() || other.isWriter())) {
            return false;
        }
        return isMarkedlySlower(tool, other)
                || (tool.isWriter() && (!other.isWriter() || !tool.promised().contains(Claim.OVERLAP_SAFE)));
    }

    private boolean isMarkedlySlower(Candidate tool, Candidate other) {
        return stage.bench.usage(tool.name()).fastestNanos()
                > 2 * stage.bench.usage(other.name()).fastestNanos() + MARKEDLY_NANOS;
    }

    private List<Request> alike(List<Request> first, Candidate tool, Calls.Aim aim, int times) {
        return Stream.concat(
                        first.stream(),
                        stage.draw(tool, Seen.in(first), aim, first.size()).stream()
                                .flatMap(call -> Collections.nCopies(times, call).stream()))
                .toList();
    }
}
