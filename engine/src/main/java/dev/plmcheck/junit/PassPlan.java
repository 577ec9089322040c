package dev.plmcheck.junit;

import dev.plmcheck.PlmCheck;
import dev.plmcheck.report.ShellWords;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The check of one pass: a test for each case, and then one for the generated programs. */
final class PassPlan implements Plan {
    static final String GENERATED = "generated";

    private final Attributes attributes;
    private final CaseList cases;
    private final UnaryOperator<String> replayCommand;
    private @Nullable Hearing hearing;

    /** The attributes of a path that is selected without a class. */
    @PlmCheck(programs = 0)
    private interface Classless {}

    private PassPlan(Attributes attributes, List<String> places, UnaryOperator<String> replayCommand) {
        this.attributes = attributes;
        this.cases = new CaseList(places);
        this.replayCommand = replayCommand;
    }

    static Plan of(Class<?> type, PlmCheck check, Parameters parameters) {
        return new PassPlan(
                new Attributes(type.getName(), check, parameters), List.of(check.cases()), test -> maven(type, test));
    }

    static Plan of(Path path, Parameters parameters) {
        Attributes attributes = new Attributes("report", Classless.class.getAnnotation(PlmCheck.class), parameters);
        return new PassPlan(attributes, List.of(path.toString()), test -> "");
    }

    /** A suite without tests would vanish and leave the build green, so it keeps the one that fails for want of programs. */
    @Override
    public Set<String> tests() {
        Set<String> tests = new LinkedHashSet<>(cases.names());
        if (attributes.generates() || tests.isEmpty()) {
            tests.add(GENERATED);
        }
        return tests;
    }

    @Override
    public void begin(Bench bench, int selected) {
        hearing = new Hearing(bench, attributes, selected);
    }

    @Override
    public void run(String test) {
        Hearing open = Objects.requireNonNull(hearing);
        if (test.equals(GENERATED)) {
            open.generate(cases.readable(), replayCommand.apply(test));
        } else {
            open.check(cases.read(test), replayCommand.apply(test));
        }
    }

    @Override
    public void end() {
        if (hearing != null) {
            hearing.close();
        }
    }

    /** Surefire's filter has no way to quote its own punctuation, but "?" stands for any character. */
    private static String maven(Class<?> type, String test) {
        String name = type.getName().replaceFirst(".*\\.", "");
        return ShellWords.join(List.of("mvn", "test", "-Dtest=" + name + "#" + test.replaceAll("[,+#*!%]", "?")));
    }
}
