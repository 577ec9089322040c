package dev.plmcheck.report;

import dev.plmcheck.campaign.Finding;
import dev.plmcheck.oracle.Divergence.Circumstance;
import java.util.List;
import java.util.stream.IntStream;

/** A line of a finding's program, with what happens there in the finding's world, if anything does. */
record ListedLine(int number, String text, String note) {
    static List<ListedLine> of(Finding finding) {
        List<String> lines = finding.reduced().source().lines().toList();
        return IntStream.rangeClosed(1, lines.size())
                .mapToObj(number ->
                        new ListedLine(number, lines.get(number - 1), String.join("; ", notes(finding, number))))
                .toList();
    }

    /** What happens at a line; at no particular one if it is 0. */
    static List<String> notes(Finding finding, int line) {
        return finding.divergence().circumstances().stream()
                .filter(circumstance -> circumstance.line() == line)
                .map(Circumstance::text)
                .toList();
    }
}
