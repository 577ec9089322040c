package dev.plmcheck.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.campaign.Exercise;
import dev.plmcheck.campaign.Finding;
import dev.plmcheck.campaign.Remarks;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.campaign.Tally;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.oracle.Overlap;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Checks as {@code --json} writes them, with nothing left out, so that they can be read back and merged. */
public final class CheckJson {
    private CheckJson() {}

    public static ObjectNode write(List<Check> checks) {
        ObjectNode json = Json.object();
        json.putArray("checks").addAll(checks.stream().map(CheckJson::write).toList());
        return json;
    }

    public static List<Check> read(JsonField file) {
        return file.get("checks").items().stream().map(CheckJson::check).toList();
    }

    static Duration duration(JsonField seconds) {
        return Duration.ofMillis(Math.round(seconds.decimal() * 1000));
    }

    private static ObjectNode write(Check check) {
        Report report = check.report();
        Tally tally = report.tally();
        ObjectNode json = Json.object()
                .put("pass", report.pass())
                .put("verdict", report.verdict().toString())
                .put("seed", report.seed())
                .put("programs", tally.programs())
                .put("rewritten", tally.rewritten())
                .put("comparisons", tally.comparisons())
                .put("meanLines", tally.meanLines())
                .put("seconds", Summary.seconds(report.searched()))
                .put("lines", tally.lines())
                .put("sampled", tally.sampled())
                .put("opaque", tally.opaque())
                .put("shard", check.settings().shard() + 1)
                .put("shards", check.settings().shards())
                .put("keepGoing", check.settings().keepGoing());
        json.set("options", Json.of(check.options()));
        json.set(
                "ignored",
                Json.of(check.settings().ignored().stream()
                        .sorted()
                        .map(Facet::toString)
                        .toList()));
        json.putObject("earlyCalls")
                .put("started", tally.overlap().started())
                .put("claimed", tally.overlap().claimed())
                .put("superseded", tally.overlap().superseded())
                .put("discarded", tally.overlap().discarded());
        json.putObject("virtualMs")
                .put("sequential", tally.overlap().sequentialMs())
                .put("rewritten", tally.overlap().rewrittenMs());
        ArrayNode findings = json.putArray("findings");
        report.findings().forEach(finding -> findings.add(FindingJson.write(finding, check.replay(finding))));
        json.set("notes", Json.of(report.remarks().notes()));
        json.put(
                "exercised",
                report.remarks().cases().stream().filter(Exercise::exercised).count());
        json.set("cases", Json.of(report.remarks().cases()));
        json.set("problems", Json.of(report.problems()));
        json.set("doubts", Json.of(report.doubts()));
        json.set("skipped", Json.of(report.skipped()));
        json.set("features", Json.of(report.features()));
        return json.set("rewrittenFeatures", Json.of(report.rewrittenFeatures()));
    }

    private static Check check(JsonField json) {
        String pass = json.get("pass").text();
        List<Finding> findings = new ArrayList<>();
        Map<String, Replay> replays = new HashMap<>();
        for (JsonField item : json.get("findings").items()) {
            Finding finding = FindingJson.finding(pass, item);
            findings.add(finding);
            replays.put(finding.cause(), FindingJson.replay(item));
        }
        Settings settings = Settings.seeded(json.get("seed").integer())
                .ignoring(json.get("ignored").items().stream()
                        .map(it -> it.oneOf(Facet.values()))
                        .collect(Collectors.toSet()))
                .keepingGoing(json.get("keepGoing").flag())
                .sharded(json.get("shard").count() - 1, json.get("shards").count());
        Report report = new Report(
                pass,
                settings.seed(),
                tally(json),
                duration(json.get("seconds")),
                findings,
                texts(json.get("problems")),
                texts(json.get("doubts")),
                counts(json.get("skipped")),
                counts(json.get("features")),
                counts(json.get("rewrittenFeatures")),
                new Remarks(
                        texts(json.get("notes")),
                        json.get("cases").items().stream()
                                .map(CheckJson::exercise)
                                .toList()));
        return new Check(report, settings, texts(json.get("options")), replays);
    }

    private static Exercise exercise(JsonField json) {
        return new Exercise(
                json.get("origin").text(),
                json.get("exercised").flag(),
                json.get("reason").text(),
                json.get("detail").text());
    }

    private static Tally tally(JsonField json) {
        JsonField calls = json.get("earlyCalls");
        JsonField time = json.get("virtualMs");
        Overlap overlap = new Overlap(
                calls.get("claimed").integer(),
                calls.get("superseded").integer(),
                calls.get("discarded").integer(),
                time.get("sequential").integer(),
                time.get("rewritten").integer());
        return new Tally(
                json.get("programs").integer(),
                json.get("lines").integer(),
                json.get("rewritten").integer(),
                json.get("comparisons").integer(),
                json.get("sampled").integer(),
                json.get("opaque").integer(),
                overlap);
    }

    private static List<String> texts(JsonField array) {
        return array.items().stream().map(JsonField::text).toList();
    }

    private static Map<String, Long> counts(JsonField object) {
        Map<String, Long> counts = new TreeMap<>();
        object.fields().forEach((key, count) -> counts.put(key, count.integer()));
        return counts;
    }
}
