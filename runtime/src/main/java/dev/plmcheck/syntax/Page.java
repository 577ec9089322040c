package dev.plmcheck.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The text being printed, with the original line that each of its lines stands for. */
final class Page {
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> lines = new ArrayList<>();
    private int indent;
    private int brackets;

    Page write(String words) {
        text.append(words);
        return this;
    }

    /** Begins a line of text that stands for this original line. */
    Page startLine(int line) {
        if (!lines.isEmpty()) {
            text.append('\n');
        }
        lines.add(line);
        return write("    ".repeat(brackets > 0 ? indent + 1 : indent));
    }

    /** Goes on, inside brackets, on a line of text that stands for this original line. */
    void continueOn(int line) {
        if (text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        startLine(line);
    }

    void open(String bracket) {
        brackets++;
        write(bracket);
    }

    void close(String bracket) {
        brackets--;
        write(bracket);
    }

    void indent(int levels) {
        indent += levels;
    }

    <T> void separated(List<T> items, String separator, Consumer<T> printer) {
        for (int i = 0; i < items.size(); i++) {
            write(i == 0 ? "" : separator);
            printer.accept(items.get(i));
        }
    }

    boolean inBrackets() {
        return brackets > 0;
    }

    int length() {
        return text.length();
    }

    int currentLine() {
        return lines.get(lines.size() - 1);
    }

    Listing listing() {
        return new Listing(lines.isEmpty() ? "" : text + "\n", List.copyOf(lines));
    }
}
