package dev.plmcheck.certify;

import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The evidence on a set of tools. It is not proof: a claim that held was tried, and not broken.
 *
 * @param source the server's name and version, or the fixture's class
 * @param config the config file, if there was one
 * @param resets whether a reset undid the writes
 * @param probes what the state was seen through
 * @param notes what limited the trials
 * @param errors how the tools broke down or misbehaved
 */
public record Certificate(
        String source,
        Optional<Path> config,
        long seed,
        List<Entry> tools,
        boolean resets,
        Optional<Proof> proof,
        List<String> probes,
        List<String> notes,
        List<String> errors) {

    /**
     * One tool.
     *
     * @param hash of its description, schemas and hints
     * @param called whether the config let it be called
     * @param effect the strongest that it has earned
     * @param promised the claims that it declares or the config requires
     * @param required those of them that the config requires
     */
    public record Entry(
            String name,
            String hash,
            boolean called,
            int calls,
            Effect effect,
            Optional<Effect> declared,
            Set<Claim> promised,
            Set<Claim> required,
            Map<Claim, Verdict> verdicts) {

        public Verdict verdict(Claim claim) {
            return Objects.requireNonNull(verdicts.get(claim));
        }

        /** The promised claims that were refuted. */
        public List<Claim> broken() {
            return promised.stream()
                    .filter(claim -> verdict(claim) instanceof Verdict.Refuted)
                    .toList();
        }

        /** What a pass may rely on: what it has earned, but no more than it declares. */
        public Effect trusted() {
            return Collections.max(List.of(effect, declared.orElse(effect)));
        }

        Entry demoted() {
            return new Entry(name, hash, called, calls, Effect.WRITE, declared, promised, required, verdicts);
        }
    }

    /**
     * Generated programs, run over the real tools in sequence and under {@code plm}.
     *
     * @param programs how many were compared
     * @param earlyCalls how many calls started early in them
     * @param divergent a program whose two runs differ
     */
    public record Proof(int programs, int earlyCalls, Optional<String> divergent) {}

    public Entry tool(String name) {
        return tools.stream()
                .filter(tool -> tool.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("no tool is named " + name + "; the tools are "
                        + tools.stream().map(Entry::name).collect(Collectors.joining(", "))));
    }

    /** Whether something that a tool declares, or the config requires, is false. */
    public boolean refutesAPromise() {
        return tools.stream()
                .anyMatch(tool -> !tool.broken().isEmpty()
                        // Only a divergent program takes away an effect whose claims all held.
                        || (proof.flatMap(Proof::divergent).isPresent()
                                && tool.declared
                                        .filter(it -> it.compareTo(tool.effect) < 0
                                                && Claim.behind(it).stream()
                                                        .allMatch(claim -> tool.verdict(claim) instanceof Verdict.Held))
                                        .isPresent()));
    }

    /** Whether nothing was tested, or something that the config requires was not. */
    public boolean isInconclusive() {
        return tools.stream()
                        .flatMap(tool -> tool.verdicts.values().stream())
                        .allMatch(Verdict.Untested.class::isInstance)
                || tools.stream()
                        .anyMatch(tool -> tool.called
                                && tool.required.stream()
                                        .anyMatch(claim -> tool.verdict(claim) instanceof Verdict.Untested));
    }
}
