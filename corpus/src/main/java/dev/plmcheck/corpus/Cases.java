package dev.plmcheck.corpus;

import dev.plmcheck.text.BadInput;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The cases that could be read, and what was wrong with the others. */
public record Cases(List<Case> good, List<String> problems) {
    public static Cases read(List<CaseFile> files) {
        List<Case> good = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (CaseFile file : files) {
            try {
                good.add(file.read());
            } catch (BadInput e) {
                problems.add(String.valueOf(e.getMessage()));
            } catch (InvalidPathException e) {
                problems.add(file.path() + ": the JVM's locale cannot spell this name; set LC_ALL=C.UTF-8");
            }
        }
        return new Cases(good, problems);
    }

    public static Cases of(List<Case> good) {
        return new Cases(good, List.of());
    }

    public Cases plus(Cases more) {
        return new Cases(
                Stream.concat(good.stream(), more.good.stream()).toList(),
                Stream.concat(problems.stream(), more.problems.stream()).toList());
    }
}
