package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.generators.calls.Signature;
import dev.plmcheck.oracle.claims.Refutation;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One tool during a certification: what is said of it, and how each claim has fared so far. */
final class Candidate {
    /** The trials of one claim. */
    static final class Score {
        int held;
        int blind;
        /** Suspicions that could not be made to happen again. */
        int falseLeads;
        /** Those of them that nothing explains. */
        int doubts;

        Optional<Verdict.Refuted> refuted = Optional.empty();

        /** Whether a trial's refutation would be news: the first, or a worse one. */
        boolean wants(Refutation found) {
            return found.mildness() < mildness();
        }

        boolean isSettled() {
            return mildness() == 0;
        }

        private int mildness() {
            return refuted.map(verdict -> verdict.evidence().mildness()).orElse(Integer.MAX_VALUE);
        }
    }

    private final Listing listing;
    private final ToolSettings settings;
    private final Map<Claim, Score> scores = new EnumMap<>(Claim.class);
    private Optional<String> breakdown = Optional.empty();
    private boolean screened;

    Candidate(Listing listing, ToolSettings settings) {
        this.listing = listing;
        this.settings = settings;
    }

    /** The source's tools that the config lists. Throws {@link BadInput} if the two don't agree. */
    static List<Candidate> all(Config config, Source source) {
        Map<String, Listing> offered = new LinkedHashMap<>();
        source.listings().forEach(listing -> offered.putIfAbsent(listing.name(), listing));
        for (String name : config.tools().keySet()) {
            if (!offered.containsKey(name)) {
                throw config.fault(
                        name,
                        "there is no tool named " + name + "; the tools are " + String.join(", ", offered.keySet()));
            }
        }
        List<Candidate> candidates = offered.values().stream()
                .filter(listing ->
                        source instanceof JavaSource || config.tools().containsKey(listing.name()))
                .map(listing ->
                        new Candidate(listing, config.tools().getOrDefault(listing.name(), ToolSettings.DEFAULT)))
                .toList();
        if (candidates.stream().noneMatch(Candidate::isListed)) {
            String cause = "no tool may be called; list some under \"tools\", with \"call\": true";
            throw config.file()
                    .map(root -> root.find("tools").orElse(root).fault(cause))
                    .orElse(new BadInput("the fixture has no tools"));
        }
        for (JsonField probe : config.probes().tools()) {
            String name = probe.get("tool").text();
            probe.find("arguments").ifPresent(JsonField::object);
            if (candidates.stream()
                    .noneMatch(tool -> tool.isListed() && tool.name().equals(name))) {
                throw probe.fault("the probe " + name + " may not be called; list it under \"tools\" too");
            }
        }
        return candidates;
    }

    String name() {
        return listing.name();
    }

    Listing listing() {
        return listing;
    }

    boolean isListed() {
        return settings.call();
    }

    Signature signature(Config config) {
        Map<String, List<JsonNode>> values = new HashMap<>(config.values());
        values.putAll(settings.values());
        List<ObjectNode> samples = Stream.concat(settings.samples().stream(), listing.samples().stream())
                .toList();
        return new Signature(name(), listing.description(), listing.schema(), samples, values, !settings.generate());
    }

    Optional<Effect> declared() {
        return settings.effect().or(listing::effect);
    }

    /** What the user insists on, so that leaving it untested is not a pass. */
    Set<Claim> required() {
        Set<Claim> claims = Claim.behind(settings.effect().orElse(Effect.WRITE));
        claims.addAll(settings.require());
        return claims;
    }

    /** All that the tool declares or the config requires. */
    Set<Claim> promised() {
        Set<Claim> claims = required();
        claims.addAll(Claim.behind(listing.effect().orElse(Effect.WRITE)));
        claims.addAll(listing.promises());
        return claims;
    }

    boolean admitsWriting() {
        return !promised().contains(Claim.READ_ONLY)
                && (listing.admitsWriting() || settings.effect().equals(Optional.of(Effect.WRITE)));
    }

    boolean isWriter() {
        return admitsWriting() || isRefuted(Claim.READ_ONLY);
    }

    /** Taken to change nothing: on its word, or because a first search found no change. */
    boolean isReader() {
        return !isWriter() && (screened || promised().contains(Claim.READ_ONLY));
    }

    void screened() {
        screened = true;
    }

    Score score(Claim claim) {
        return scores.computeIfAbsent(claim, unused -> new Score());
    }

    boolean isRefuted(Claim claim) {
        return score(claim).refuted.isPresent();
    }

    Optional<String> breakdown() {
        return breakdown;
    }

    void brokeDown(String message) {
        breakdown = Optional.of(message);
    }
}
