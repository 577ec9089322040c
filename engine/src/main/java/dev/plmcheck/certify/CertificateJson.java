package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.oracle.claims.Refutation;
import dev.plmcheck.oracle.claims.Trial;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A certificate as it is stored. {@link SavedCertificate} reads it back. */
public final class CertificateJson {
    static final int VERSION = 1;

    private CertificateJson() {}

    public static void write(Certificate certificate, Path file) {
        ObjectNode json = Json.object()
                .put("certificate", VERSION)
                .put("caveat", CertificateText.CAVEAT)
                .put("summary", CertificateText.conclusion(certificate))
                .put("source", certificate.source())
                .put("seed", certificate.seed())
                .put("resets", certificate.resets());
        certificate
                .config()
                .ifPresent(config -> json.put(
                        "config",
                        Config.folderOf(file)
                                .relativize(config.toAbsolutePath().normalize())
                                .toString()
                                .replace(File.separatorChar, '/')));
        json.putArray("tools")
                .addAll(certificate.tools().stream().map(CertificateJson::tool).toList());
        certificate
                .proof()
                .ifPresent(proof -> json.putObject("programs")
                        .put("compared", proof.programs())
                        .put("earlyCalls", proof.earlyCalls())
                        .put("divergent", proof.divergent().orElse(null)));
        json.set("probes", Json.of(certificate.probes()));
        json.set("notes", Json.of(certificate.notes()));
        json.set("errors", Json.of(certificate.errors()));
        TextFiles.write(file, Json.pretty(json));
    }

    private static JsonNode tool(Certificate.Entry tool) {
        ObjectNode json = Json.object()
                .put("name", tool.name())
                .put("effect", tool.effect().toString())
                .put("declared", tool.declared().map(Effect::toString).orElse(null))
                .put("schemaHash", tool.hash())
                .put("called", tool.called())
                .put("calls", tool.calls());
        ObjectNode claims = json.putObject("claims");
        tool.verdicts().forEach((claim, verdict) -> {
            ObjectNode entry = claims.putObject(claim.toString())
                    .put("verdict", verdict.word())
                    .put("promised", tool.promised().contains(claim));
            if (verdict instanceof Verdict.Held held) {
                entry.put("trials", held.trials());
            } else if (verdict instanceof Verdict.Untested untested) {
                entry.put("reason", untested.reason());
            } else if (verdict instanceof Verdict.Refuted refuted) {
                Refutation evidence = refuted.evidence();
                entry.put("reason", evidence.summary())
                        .put("secondsToRefute", refuted.after().toMillis() / 1000.0);
                entry.set("sequence", Json.of(evidence.trial().script()));
                entry.set("differences", Json.of(evidence.differences()));
                entry.set("trial", trial(evidence.trial()));
            }
        });
        return json;
    }

    private static JsonNode trial(Trial trial) {
        ObjectNode json = Json.object()
                .put("method", trial.method().name())
                .put("cancel", trial.cancel().name())
                .put("pauseMs", trial.pauseMs());
        new TreeMap<>(Map.of(
                        "setup",
                        trial.setup(),
                        "calls",
                        trial.calls(),
                        "later",
                        trial.later(),
                        "probes",
                        trial.probes()))
                .forEach((part, requests) -> {
                    ArrayNode list = json.putArray(part);
                    for (Request request : requests) {
                        ObjectNode call = list.addObject().put("tool", request.tool());
                        call.set("arguments", request.kwargs());
                        Optional.ofNullable(trial.answers().get(request))
                                .ifPresent(answer -> call.set("answered", answer));
                    }
                });
        return json;
    }
}
