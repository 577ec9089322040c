package dev.plmcheck.certify;

import dev.plmcheck.oracle.claims.Refutation;
import dev.plmcheck.report.Columns;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A certificate for people to read. */
public final class CertificateText {
    static final String CAVEAT =
            "This is evidence, not proof: a claim that held was tried this many times and not broken.";

    static final List<String> HEADINGS = Stream.concat(
                    Stream.of("tool", "declares", "earns"),
                    Stream.of(Claim.values()).map(Claim::toString))
            .toList();

    private static final int LINE = 200;
    private static final int VALUE = 60;
    private static final int MAX_STEPS = 16;

    private CertificateText() {}

    /** The table, each broken promise, and the rest in brief; with {@code full}, every refutation. */
    public static String of(Certificate certificate, boolean full) {
        List<String> lines =
                new ArrayList<>(List.of(clip(certificate.source(), LINE) + ", seed " + certificate.seed(), ""));
        lines.add(table(certificate));
        lines.add("  * declared by the tool or required by the config");
        for (Certificate.Entry tool : certificate.tools()) {
            Set<Refutation> shown = new HashSet<>();
            for (Claim claim : Stream.concat(tool.broken().stream(), Stream.of(Claim.values()))
                    .toList()) {
                // That a writer writes is no news; that its overlapping calls go wrong is.
                boolean news = full || tool.promised().contains(claim) || claim == Claim.OVERLAP_SAFE;
                if (tool.verdict(claim) instanceof Verdict.Refuted refuted && news && shown.add(refuted.evidence())) {
                    lines.addAll(List.of("", grounds(tool, claim)));
                }
            }
        }
        section(lines, "Untested:", untested(certificate));
        section(lines, "Notes:", certificate.notes());
        section(lines, "Errors:", certificate.errors());
        lines.add("");
        certificate.proof().ifPresent(proof -> lines.add(proof(proof)));
        lines.addAll(List.of(conclusion(certificate), CAVEAT));
        return String.join("\n", lines) + "\n";
    }

    /** The grounds for one verdict. */
    public static String grounds(Certificate.Entry tool, Claim claim) {
        String subject = clip(tool.name(), LINE) + ": " + claim;
        if (tool.verdict(claim) instanceof Verdict.Held held) {
            return subject + " held over " + held.trials() + " trials";
        } else if (tool.verdict(claim) instanceof Verdict.Untested untested) {
            return subject + " is untested: " + untested.reason();
        }
        String promise = tool.required().contains(claim)
                ? ", which the config requires"
                : tool.promised().contains(claim) ? ", which it declares" : "";
        return refutation(
                clip(tool.name(), LINE) + " is not " + claim + promise,
                ((Verdict.Refuted) tool.verdict(claim)).evidence());
    }

    public static String refutation(String heading, Refutation evidence) {
        List<String> lines = new ArrayList<>(List.of(heading + ": " + evidence.summary(), ""));
        List<String> script = evidence.trial().script();
        for (int i = 0; i < script.size(); i++) {
            if (i >= script.size() - MAX_STEPS) {
                lines.add("    " + clip(script.get(i), 2 * LINE));
            } else if (i == 0) {
                lines.add("    # " + (script.size() - MAX_STEPS) + " earlier steps are in the certificate");
            }
        }
        lines.add("");
        List<List<String>> rows = new ArrayList<>(List.of(
                switch (evidence.trial().method()) {
                    case CHANGE -> List.of("", "before", "after");
                    case TWICE -> List.of("", "after once", "after again");
                    case TRACE -> List.of("", "without the call", "with it");
                    case REPEAT -> List.of("", "first", "then");
                    case OVERLAP -> List.of("", "in the nearest order", "overlapping");
                    case STOP -> List.of("", "expected", "found");
                }));
        for (Refutation.Difference seen : evidence.differences()) {
            int same = Math.max(
                    0,
                    Arrays.mismatch(seen.expected().toCharArray(), seen.actual().toCharArray()) - VALUE / 3);
            int from = Math.max(seen.expected().length(), seen.actual().length()) > VALUE ? same : 0;
            UnaryOperator<String> part = value -> clip((from > 0 ? "..." : "") + value.substring(from), VALUE);
            rows.add(List.of(clip(seen.label(), 2 * VALUE), part.apply(seen.expected()), part.apply(seen.actual())));
        }
        lines.add(aligned(rows).indent(2).stripTrailing());
        return String.join("\n", lines);
    }

    public static String proof(Certificate.Proof proof) {
        return proof.divergent()
                .map(source ->
                        "This program behaves differently under plm, so the tools that it starts early earn no effect:\n\n"
                                + source.indent(4))
                .orElse(proof.programs()
                        + " generated programs gave the same results in sequence and under plm, which started "
                        + proof.earlyCalls() + " calls early.");
    }

    public static String conclusion(Certificate certificate) {
        String broken = certificate.tools().stream()
                .filter(tool -> !tool.broken().isEmpty())
                .map(tool -> clip(tool.name(), LINE) + " ("
                        + tool.broken().stream().map(Claim::toString).collect(Collectors.joining(", ")) + ")")
                .collect(Collectors.joining(", "));
        if (certificate.refutesAPromise()) {
            return "Refuted: " + (broken.isEmpty() ? "a declared effect" : broken) + ".";
        } else if (!certificate.errors().isEmpty()) {
            return "Nothing declared was refuted, but there were errors.";
        }
        return certificate.isInconclusive()
                ? "Inconclusive: what was asked for could not be tested."
                : "Nothing that the tools declare or the config requires was refuted.";
    }

    /** One line of at most so many characters, with nothing in it that a terminal would obey. */
    static String clip(String text, int most) {
        String line = text.replaceAll("\\p{Cc}+", " ");
        return line.length() <= most ? line : line.substring(0, most - 3) + "...";
    }

    static String clipLines(String text) {
        return text.lines().map(line -> clip(line, 3 * LINE)).collect(Collectors.joining("\n"));
    }

    static List<String> row(Certificate.Entry tool, Function<Claim, String> cell) {
        return Stream.concat(
                        Stream.of(
                                clip(tool.name(), VALUE),
                                tool.declared().map(Effect::toString).orElse("-"),
                                tool.effect().toString()),
                        Stream.of(Claim.values()).map(cell))
                .toList();
    }

    private static String table(Certificate certificate) {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        for (Certificate.Entry tool : certificate.tools()) {
            rows.add(row(
                    tool,
                    claim -> (tool.broken().contains(claim)
                                    ? "REFUTED"
                                    : tool.verdict(claim).word())
                            + (tool.verdict(claim) instanceof Verdict.Held held ? " " + held.trials() : "")
                            + (tool.promised().contains(claim) ? "*" : "")));
        }
        return aligned(rows);
    }

    private static List<String> untested(Certificate certificate) {
        Map<String, List<String>> subjects = new LinkedHashMap<>();
        for (Certificate.Entry tool : certificate.tools()) {
            Map<String, List<String>> claims = new LinkedHashMap<>();
            tool.verdicts().forEach((claim, verdict) -> {
                if (verdict instanceof Verdict.Untested untested) {
                    claims.computeIfAbsent(untested.reason(), reason -> new ArrayList<>())
                            .add(claim.toString());
                }
            });
            claims.forEach((reason, names) -> subjects.computeIfAbsent(reason, unused -> new ArrayList<>())
                    .add(clip(tool.name(), VALUE)
                            + (names.size() == Claim.values().length ? "" : " (" + String.join(", ", names) + ")")));
        }
        return subjects.entrySet().stream()
                .map(entry -> String.join(", ", entry.getValue()) + ": " + entry.getKey())
                .toList();
    }

    private static void section(List<String> lines, String heading, List<String> items) {
        if (!items.isEmpty()) {
            lines.addAll(List.of("", heading));
            items.forEach(item -> lines.add("  " + item));
        }
    }

    private static String aligned(List<List<String>> rows) {
        Columns columns = new Columns();
        rows.forEach(row -> columns.row(row.toArray(String[]::new)));
        return columns.toString().stripTrailing();
    }
}
