package dev.plmcheck.report;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.host.Call;
import dev.plmcheck.host.Failure;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.oracle.Divergence.Circumstance;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.oracle.Fact;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A finding to render. */
final class SampleFinding {
    static final Replay REPLAY = new Replay(Optional.of(Path.of("out/sink.py")), "plmcheck check out/sink.py");

    private SampleFinding() {}

    static Finding with(Fact... facts) {
        Request book = new Request("lookup", Json.array().add("book"), Json.object());
        World world = World.of(Json.object()).failing(new Failure.Snapshot(book));
        Response failed = new Response.Failed("down");
        Divergence divergence = new Divergence(
                Facet.MUTATION,
                world,
                List.of(new Circumstance(2, "fails in this world")),
                List.of(facts),
                List.of(new Call(book, Effect.SNAPSHOT, false, Call.Fate.CLAIMED, 0, 100, failed)),
                List.of(new Call(book, Effect.SNAPSHOT, true, Call.Fate.DISCARDED, 50, 200, null)));
        Case reduced = Case.of("program 3", """
                log = []
                x = lookup("book")
                log.append(1)
                """).withWorld(world);
        return new Finding(
                "sink.py",
                "program 3",
                true,
                3,
                reduced,
                """
                log = []
                log.append(1)
                x = lookup("book")
                """,
                divergence,
                "cause",
                Duration.ofMillis(1234),
                Duration.ofMillis(56),
                1);
    }

    static Check check(Finding finding) {
        Report report = Report.empty(finding.pass(), 1).withFindings(List.of(finding));
        return new Check(report, Settings.seeded(1), List.of("--pass", "sink.py"), Map.of(finding.cause(), REPLAY));
    }
}
