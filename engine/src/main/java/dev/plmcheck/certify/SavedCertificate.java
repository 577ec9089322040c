package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.oracle.claims.Method;
import dev.plmcheck.oracle.claims.Trial;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A certificate file. Keys that it doesn't know are passed over, so later releases may add some. */
record SavedCertificate(JsonField root) {
    static SavedCertificate read(Path file) {
        JsonField root = JsonField.read(file);
        JsonField version = root.find("certificate")
                .orElseThrow(() -> root.fault("this is not a certificate; plmcheck certify CONFIG writes one"));
        if (version.count() > CertificateJson.VERSION) {
            throw version.fault("saved in format " + version.count() + " by a later plmcheck; upgrade to read it");
        }
        return new SavedCertificate(root);
    }

    Config config() {
        JsonField path = root.find("config")
                .orElseThrow(() ->
                        root.fault("this certificate is for tools written in Java, which a command cannot start"));
        return Config.read(Config.folderOf(root.file()).resolve(path.text()).normalize());
    }

    boolean restores() {
        return root.get("resets").flag();
    }

    /** The effect to trust for each tool that was called; refused if the source or one of them has changed. */
    Map<String, Effect> effects(Source source) {
        String advice = " since it was certified; run plmcheck certify again";
        JsonField identity = root.get("source");
        Map<String, Effect> effects = new LinkedHashMap<>();
        for (JsonField tool : root.get("tools").items()) {
            String name = tool.get("name").text();
            if (tool.get("called").flag()) {
                Listing now = source.listings().stream()
                        .filter(listing -> listing.name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> tool.fault("the tool " + name + " has gone" + advice));
                if (!now.hash().equals(tool.get("schemaHash").text())) {
                    throw tool.fault("the description, schema or hints of " + name + " have changed" + advice);
                }
                Effect earned = tool.get("effect").oneOf(Effect.values());
                JsonField declared = tool.get("declared");
                effects.put(
                        name,
                        Collections.max(
                                List.of(earned, declared.json().isNull() ? earned : declared.oneOf(Effect.values()))));
            }
        }
        if (!identity.text().equals(source.identity())) {
            throw identity.fault(identity.text() + " has changed to " + source.identity() + advice);
        }
        return effects;
    }

    /** Each distinct refutation of a promise or of overlap-safe, by what it refutes. */
    Map<String, Trial> trials(Set<String> listed) {
        Map<String, Trial> trials = new LinkedHashMap<>();
        for (JsonField tool : root.get("tools").items()) {
            tool.get("claims").fields().forEach((claim, verdict) -> {
                if (verdict.get("promised").flag() || claim.equals(Claim.OVERLAP_SAFE.toString())) {
                    verdict.find("trial")
                            .map(trial -> trial(trial, listed))
                            .filter(trial -> !trials.containsValue(trial))
                            .ifPresent(trial -> trials.put(tool.get("name").text() + " is not " + claim, trial));
                }
            });
        }
        return trials;
    }

    private static Trial trial(JsonField json, Set<String> listed) {
        Map<Request, JsonNode> answers = new HashMap<>();
        Function<String, List<Request>> part = key -> json.get(key).items().stream()
                .map(call -> {
                    Request request = new Request(
                            call.get("tool").text(),
                            Json.array(),
                            call.get("arguments").object());
                    if (!listed.contains(request.tool())) {
                        throw call.fault("the config doesn't let " + request.tool() + " be called");
                    }
                    call.find("answered").ifPresent(answer -> answers.put(request, answer.json()));
                    return request;
                })
                .toList();
        return new Trial(
                json.get("method").oneOf(Method.values()),
                part.apply("setup"),
                part.apply("calls"),
                part.apply("later"),
                part.apply("probes"),
                answers,
                json.get("cancel").oneOf(Trial.Cancel.values()),
                json.get("pauseMs").count());
    }
}
