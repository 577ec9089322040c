package dev.plmcheck.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Rows of text in aligned columns. A row's last cell may have several lines, and doesn't widen its column. */
public final class Columns {
    private static final int GAP = 3;

    private final List<List<String>> rows = new ArrayList<>();

    public Columns row(String... cells) {
        rows.add(List.of(cells).stream().map(Columns::printable).toList());
        return this;
    }

    /** An empty line, unless it would come first or follow another. */
    public Columns blank() {
        return rows.isEmpty() || rows.get(rows.size() - 1).isEmpty() ? this : row();
    }

    @Override
    public String toString() {
        List<Integer> widths = new ArrayList<>();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size() - 1; column++) {
                if (column == widths.size()) {
                    widths.add(0);
                }
                widths.set(column, Math.max(widths.get(column), row.get(column).length() + GAP));
            }
        }
        return rows.stream().map(row -> line(row, widths)).collect(Collectors.joining());
    }

    private static String line(List<String> row, List<Integer> widths) {
        StringBuilder line = new StringBuilder("  ");
        for (int column = 0; column < row.size() - 1; column++) {
            line.append(row.get(column))
                    .append(" ".repeat(widths.get(column) - row.get(column).length()));
        }
        String last = row.isEmpty() ? "" : row.get(row.size() - 1).stripTrailing();
        String margin = "\n" + " ".repeat(line.length());
        return line.append(last.replace("\n", margin)).toString().stripTrailing() + "\n";
    }

    /** A program's text must not steer the terminal that shows it. */
    private static String printable(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isISOControl(c) && c != '\n' && c != '\t'
                        ? "\\x%02x".formatted(c)
                        : Character.toString(c))
                .collect(Collectors.joining());
    }
}
