package dev.plmcheck.report;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.oracle.Fact;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A finding as the terminal and JUnit show it. */
public final class FindingText {
    /** Facts wider than this are set one above the other, and not side by side. */
    private static final int WIDEST_CELL = 44;

    private FindingText() {}

    public static String of(Finding finding, Replay replay) {
        Columns rest = new Columns();
        inputs(finding).ifPresent(inputs -> rest.row("inputs", inputs));
        ListedLine.notes(finding, 0).forEach(note -> rest.row("in this world", note));
        facts(finding.divergence().facts(), rest.blank());
        if (!finding.rewrittenSource().isEmpty()) {
            List<DiffLine> diff = DiffLine.between(finding.reduced().source(), finding.rewrittenSource());
            rest.blank()
                    .row("rewritten as", diff.stream().map(DiffLine::toString).collect(Collectors.joining("\n")));
        }
        rest.blank().row("found in", finding.origin());
        replay.file()
                .map(ShellWords::path)
                .filter(file -> !replay.command().contains(file))
                .ifPresent(file -> rest.row("saved as", file));
        if (!replay.command().isEmpty()) {
            rest.row("replay", replay.command());
        }
        return headline(finding) + "\n\n" + listing(finding) + "\n" + rest;
    }

    static String headline(Finding finding) {
        Facet facet = finding.divergence().facet();
        return finding.pass() + (facet == Facet.PASS_ERROR ? ": " : " changed behaviour: ") + facet.title();
    }

    static Optional<String> inputs(Finding finding) {
        return Optional.of(finding.reduced().inputs())
                .filter(inputs -> !inputs.equals(Json.object()))
                .map(Request::python);
    }

    private static Columns listing(Finding finding) {
        List<ListedLine> lines = ListedLine.of(finding);
        String numbered = "%" + String.valueOf(lines.size()).length() + "d  %s";
        Columns listing = new Columns();
        for (ListedLine line : lines) {
            String text = numbered.formatted(line.number(), line.text());
            listing.row(line.note().isEmpty() ? new String[] {text} : new String[] {text, "<- " + line.note()});
        }
        return lines.isEmpty() ? listing.row("(the empty program)") : listing;
    }

    private static void facts(List<Fact> facts, Columns table) {
        boolean sideBySide = facts.stream().allMatch(fact -> fits(fact.sequential()) && fits(fact.rewritten()));
        if (sideBySide && facts.stream().anyMatch(fact -> !fact.sequential().isEmpty())) {
            table.row("", "sequential", "rewritten");
            facts.forEach(fact -> table.row(fact.label(), fact.sequential(), fact.rewritten()));
            return;
        }
        for (Fact fact : facts) {
            table.row(
                    fact.label(),
                    fact.sequential().isEmpty()
                            ? fact.rewritten()
                            : "sequential   " + fact.sequential() + "\nrewritten    " + fact.rewritten());
        }
    }

    private static boolean fits(String cell) {
        return cell.length() <= WIDEST_CELL && !cell.contains("\n");
    }
}
