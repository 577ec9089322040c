package dev.plmcheck.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.campaign.Finding;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFormat;
import dev.plmcheck.host.Call;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.oracle.Divergence.Circumstance;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.oracle.Fact;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A finding's part of {@link CheckJson}. */
final class FindingJson {
    private FindingJson() {}

    static ObjectNode write(Finding finding, Replay replay) {
        Divergence divergence = finding.divergence();
        ObjectNode json = Json.object()
                .put("facet", divergence.facet().toString())
                .put("source", finding.reduced().source())
                .put("secondsToFind", Summary.seconds(finding.timeToFind()))
                .put("secondsToReduce", Summary.seconds(finding.timeToReduce()))
                .put("rewrittenSource", finding.rewrittenSource())
                .put("origin", finding.origin())
                .put("generated", finding.generated())
                .put("index", finding.index())
                .put("cause", finding.cause())
                .put("occurrences", finding.occurrences())
                .put("replay", replay.command());
        replay.file().ifPresent(file -> json.put("file", file.toString()));
        json.set("case", CaseFormat.write(finding.reduced()));
        json.set("circumstances", Json.of(divergence.circumstances()));
        json.set("facts", Json.of(divergence.facts()));
        json.putArray("sequentialCalls")
                .addAll(divergence.sequentialCalls().stream()
                        .map(FindingJson::write)
                        .toList());
        json.putArray("rewrittenCalls")
                .addAll(divergence.rewrittenCalls().stream()
                        .map(FindingJson::write)
                        .toList());
        return json;
    }

    static Finding finding(String pass, JsonField json) {
        String origin = json.get("origin").text();
        Case reduced =
                CaseFormat.read(origin, Optional.empty(), json.get("source").text(), List.of(json.get("case")));
        Divergence divergence = new Divergence(
                json.get("facet").oneOf(Facet.values()),
                reduced.world().orElse(World.of(reduced.inputs())),
                json.get("circumstances").items().stream()
                        .map(it -> new Circumstance(
                                it.get("line").count(), it.get("text").text()))
                        .toList(),
                json.get("facts").items().stream()
                        .map(it -> new Fact(
                                it.get("label").text(),
                                it.get("sequential").text(),
                                it.get("rewritten").text()))
                        .toList(),
                json.get("sequentialCalls").items().stream()
                        .map(FindingJson::call)
                        .toList(),
                json.get("rewrittenCalls").items().stream()
                        .map(FindingJson::call)
                        .toList());
        return new Finding(
                pass,
                origin,
                json.get("generated").flag(),
                json.get("index").integer(),
                reduced,
                json.get("rewrittenSource").text(),
                divergence,
                json.get("cause").text(),
                CheckJson.duration(json.get("secondsToFind")),
                CheckJson.duration(json.get("secondsToReduce")),
                json.get("occurrences").count());
    }

    static Replay replay(JsonField json) {
        return new Replay(
                json.find("file").map(file -> Path.of(file.text())),
                json.get("replay").text());
    }

    private static JsonNode write(Call call) {
        ObjectNode json = CaseFormat.write(call.request())
                .put("effect", call.effect().toString())
                .put("early", call.early())
                .put("fate", call.fate().toString())
                .put("startMs", call.startMs())
                .put("endMs", call.endMs());
        if (call.response() instanceof Response.Failed failed) {
            json.put("error", failed.message());
        }
        return call.response() instanceof Response.Value value ? json.set("value", value.json()) : json;
    }

    private static Call call(JsonField json) {
        Request request = CaseFormat.request(json.get("tool").text(), json);
        Optional<Response> response = json.find("error")
                .<Response>map(error -> new Response.Failed(error.text()))
                .or(() -> json.find("value").map(value -> new Response.Value(value.json())));
        return new Call(
                request,
                json.get("effect").oneOf(Effect.values()),
                json.get("early").flag(),
                json.get("fate").oneOf(Call.Fate.values()),
                json.get("startMs").integer(),
                json.get("endMs").integer(),
                response.orElse(null));
    }
}
