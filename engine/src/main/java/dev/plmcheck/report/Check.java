package dev.plmcheck.report;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import java.util.List;
import java.util.Map;

/**
 * One pass's report, with how it came about.
 *
 * @param options the words that select this pass and its way of comparing on the command line, if any do
 * @param replays by the finding's cause
 */
public record Check(Report report, Settings settings, List<String> options, Map<String, Replay> replays) {
    public Replay replay(Finding finding) {
        return replays.getOrDefault(finding.cause(), Replay.NONE);
    }
}
