package dev.plmcheck.cli;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.text.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The cases that could be read, and what was wrong with the others. */
record Cases(List<Case> good, List<String> problems) {
    static Cases at(List<Path> paths) {
        List<CaseFile> files = new ArrayList<>();
        List<String> empty = new ArrayList<>();
        for (Path path : paths) {
            if (!files.addAll(CaseFile.list(path))) {
                empty.add(path + ": no case in this folder; a case is a .py file");
            }
        }
        return new Cases(List.of(), empty).plus(read(files));
    }

    static Cases read(List<CaseFile> files) {
        List<Case> good = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (CaseFile file : files) {
            try {
                good.add(file.read());
            } catch (BadInput e) {
                problems.add(String.valueOf(e.getMessage()));
            }
        }
        return new Cases(good, problems);
    }

    Cases plus(Cases more) {
        return new Cases(
                Stream.concat(good.stream(), more.good.stream()).toList(),
                Stream.concat(problems.stream(), more.problems.stream()).toList());
    }
}
