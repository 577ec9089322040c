package dev.plmcheck.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.List;

/** One line of the difference between a program and its rewrite. The mark is "-", "+" or a space. */
record DiffLine(String mark, String text) {
    /** Every line of both. Reduced programs are short, so nothing is left out. */
    static List<DiffLine> between(String original, String rewritten) {
        List<DiffLine> lines = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        original.lines().toList(), rewritten.lines().toList(), true)
                .getDeltas()) {
            if (delta.getType() == DeltaType.EQUAL) {
                delta.getSource().getLines().forEach(text -> lines.add(new DiffLine(" ", text)));
            } else {
                delta.getSource().getLines().forEach(text -> lines.add(new DiffLine("-", text)));
                delta.getTarget().getLines().forEach(text -> lines.add(new DiffLine("+", text)));
            }
        }
        return lines;
    }

    @Override
    public String toString() {
        return mark + " " + text;
    }
}
