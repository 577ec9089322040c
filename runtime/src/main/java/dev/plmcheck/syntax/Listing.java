package dev.plmcheck.syntax;

import java.util.List;

/** Printed source, with the original line that each of its lines stands for. */
public record Listing(String text, List<Integer> lines) {
    /** The original line behind a line of the text, both counted from 1; 0 for a line that the text lacks. */
    public int originalLine(int printedLine) {
        return printedLine >= 1 && printedLine <= lines.size() ? lines.get(printedLine - 1) : 0;
    }
}
