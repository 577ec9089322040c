package dev.plmcheck.report;

import dev.plmcheck.campaign.Exercise;
import dev.plmcheck.report.Summary.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How many of the user's programs put the pass to the test, and why the others did not. */
final class ExerciseRows {
    /** The JSON report has them all. */
    private static final int EXAMPLES = 3;

    private ExerciseRows() {}

    static List<Row> of(List<Exercise> cases) {
        List<Row> rows = new ArrayList<>();
        if (!cases.isEmpty()) {
            long exercised = cases.stream().filter(Exercise::exercised).count();
            rows.add(new Row("exercised", Summary.format("%,d of your %,d", exercised, cases.size())));
        }
        for (boolean exercised : List.of(true, false)) {
            cases.stream()
                    .filter(program -> program.exercised() == exercised
                            && !program.reason().isEmpty())
                    .collect(Collectors.groupingBy(Exercise::reason, TreeMap::new, Collectors.toList()))
                    .forEach((reason, alike) -> {
                        rows.add(new Row(
                                exercised ? "of these" : "not exercised",
                                Summary.format("%,d: %s", alike.size(), reason)));
                        alike.stream().limit(EXAMPLES).forEach(program -> rows.add(new Row("", example(program))));
                    });
        }
        return rows;
    }

    private static String example(Exercise program) {
        return "  " + program.origin() + (program.detail().isEmpty() ? "" : ": " + program.detail());
    }
}
