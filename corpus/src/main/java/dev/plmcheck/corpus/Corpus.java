package dev.plmcheck.corpus;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** The cases that come with plmcheck: the contract's, those of the built-in passes, and a witness for each faulty pass of the zoo. */
public final class Corpus {
    private Corpus() {}

    /** Each is named by its folder and file, as {@code cases/independent_reads}. */
    public static List<Case> cases() {
        return Bundle.read(root -> Stream.of("cases", "workloads", "futures", Zoo.WITNESSES)
                .filter(folder -> Files.isDirectory(root.resolve(folder)))
                .flatMap(folder -> CaseFile.list(root.resolve(folder)).stream()
                        .map(file -> file.read().withName(folder + "/" + file.name())))
                .toList());
    }
}
