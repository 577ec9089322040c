package dev.plmcheck.cli;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Listener;
import dev.plmcheck.campaign.Tally;
import dev.plmcheck.report.Filing;
import dev.plmcheck.report.FindingText;
import java.io.PrintWriter;

/** Tells the user of a campaign as it goes. A finding is saved first, and shown once for each cause. */
record Commentary(PrintWriter out, Progress progress, Filing filing) implements Listener {
    @Override
    public void progressed(Tally soFar) {
        progress.show(soFar);
    }

    @Override
    public void found(Finding finding) {
        if (!filing.replays().containsKey(finding.cause())) {
            String text = FindingText.of(finding, filing.file(finding));
            progress.close();
            out.println(text);
        }
    }
}
