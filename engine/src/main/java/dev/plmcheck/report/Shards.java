package dev.plmcheck.report;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.text.BadInput;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Puts the shards of one pass's campaign together again. */
public final class Shards {
    private static final Comparator<Finding> AS_FOUND =
            Comparator.comparing(Finding::generated).thenComparingLong(Finding::index);

    private Shards() {}

    /** Throws {@link BadInput} unless these are all the shards of one campaign, once each. */
    public static Check merge(List<Check> shards) {
        Settings whole = validate(shards);
        Report empty = Report.empty(shards.get(0).report().pass(), whole.seed());
        Report sum = shards.stream()
                .map(shard -> shard.report().withFindings(List.of()))
                .reduce(empty, Report::plus);
        // Each shard stopped at its own first finding, where the whole campaign would have stopped at the earliest.
        List<Finding> findings = shards.stream()
                .flatMap(shard -> shard.report().findings().stream())
                .sorted(AS_FOUND)
                .limit(whole.keepGoing() ? Long.MAX_VALUE : 1)
                .toList();
        Report merged = sum.plus(empty.withFindings(findings));
        return new Check(merged, whole, shards.get(0).options(), Map.of());
    }

    private static Settings validate(List<Check> shards) {
        Check first = shards.get(0);
        int count = first.settings().shards();
        String pass = first.report().pass();
        if (shards.stream()
                .anyMatch(shard -> !shard.settings()
                        .equals(first.settings().sharded(shard.settings().shard(), count)))) {
            throw new BadInput(pass
                    + ": these are not shards of one campaign; give each the same seed, options and number of shards");
        }
        IntStream.range(0, count).forEach(index -> {
            long times = shards.stream()
                    .filter(shard -> shard.settings().shard() == index)
                    .count();
            if (times != 1) {
                throw new BadInput(pass + ": shard " + (index + 1) + "/" + count
                        + (times == 0 ? " is missing" : " is given more than once"));
            }
        });
        return first.settings().sharded(0, 1);
    }
}
