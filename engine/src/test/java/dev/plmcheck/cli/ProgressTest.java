package dev.plmcheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Tally;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void aTerminalGetsABarThatIsWipedAtTheEnd() {
        assertThat(shown(true)).contains("\rplm", "0/50").endsWith(" \r").doesNotContain("\n");
    }

    @Test
    void aLogGetsNothingFromAShortSearch() {
        assertThat(shown(false)).isEmpty();
    }

    private static String shown(boolean terminal) {
        StringWriter err = new StringWriter();
        try (Progress progress = new Progress(new PrintWriter(err), terminal)) {
            progress.begin("plm", Budget.of(50));
            progress.show(Tally.NONE);
        }
        return err.toString();
    }
}
