package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Listing;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import java.util.List;

/** How a tree is written out. */
enum Layout {
    /** One line for each simple statement. */
    PLAIN,
    /** With the original's line breaks and semicolons, which some faults depend on. */
    ORIGINAL;

    String print(Script script) {
        if (this == PLAIN) {
            return Printer.source(script);
        }
        Listing listing = Printer.listing(script);
        List<String> lines = listing.text().lines().toList();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            boolean sameLine = i > 0
                    && listing.originalLine(i) == listing.originalLine(i + 1)
                    && isSimple(lines.get(i - 1))
                    && isSimple(lines.get(i))
                    && margin(lines.get(i - 1)) == margin(lines.get(i));
            if (sameLine) {
                text.setLength(text.length() - 1);
            }
            text.append(sameLine ? "; " + lines.get(i).strip() : lines.get(i)).append('\n');
        }
        return text.toString();
    }

    private static boolean isSimple(String line) {
        return !line.endsWith(":") && !line.endsWith(",") && !line.strip().startsWith("@");
    }

    private static int margin(String line) {
        return line.length() - line.stripLeading().length();
    }
}
