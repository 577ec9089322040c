package dev.plmcheck.report;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.corpus.SavedFindings;
import dev.plmcheck.text.BadInput;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Saves one pass's findings the moment they are made, so that a campaign that is killed keeps them. */
public final class Filing {
    private final SavedFindings saved;
    private final Function<Path, String> command;
    private final Map<String, Replay> replays = new LinkedHashMap<>();

    /** {@code command} gives the command that replays a saved file. */
    public Filing(SavedFindings saved, Function<Path, String> command) {
        this.saved = saved;
        this.command = command;
    }

    /** Saves the finding, unless one with its cause is saved already. A failure to save is told in the command's place. */
    public Replay file(Finding finding) {
        return replays.computeIfAbsent(finding.cause(), cause -> {
            try {
                Path file = saved.save(finding.divergence().facet().toString(), finding.reduced());
                return new Replay(Optional.of(file), command.apply(file));
            } catch (BadInput unsaved) {
                return new Replay(Optional.empty(), "# not saved: " + unsaved.getMessage());
            }
        });
    }

    /** What earlier runs saved for this pass. */
    public List<CaseFile> earlier() {
        return saved.list();
    }

    public Map<String, Replay> replays() {
        return Map.copyOf(replays);
    }
}
