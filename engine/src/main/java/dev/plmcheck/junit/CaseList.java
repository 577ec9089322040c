package dev.plmcheck.junit;

import dev.plmcheck.PlmCheck;
import dev.plmcheck.corpus.Case;
import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.corpus.Cases;
import dev.plmcheck.corpus.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** A suite's cases, under names that are unique, because Surefire merges the results of tests with one name. */
final class CaseList {
    private final Map<String, Supplier<Cases>> byName = new LinkedHashMap<>();
    private final List<CaseFile> files = new ArrayList<>();

    /** The user's own cases come first, and so keep their short names whatever the corpus comes to hold. */
    CaseList(List<String> places) {
        places.stream()
                .distinct()
                .filter(place -> !place.equals(PlmCheck.CORPUS))
                .forEach(this::addFiles);
        if (places.contains(PlmCheck.CORPUS)) {
            for (Case bundled : Corpus.cases()) {
                add(bundled.name().replaceFirst(".*/", ""), bundled.name(), () -> Cases.of(List.of(bundled)));
            }
        }
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** The one case with this name, or what is wrong with it. */
    Cases read(String name) {
        return Objects.requireNonNull(byName.get(name)).get();
    }

    /** The user's own cases, for generation to mutate. A bad one fails as a test of its own. */
    List<Case> readable() {
        return Cases.read(files).good();
    }

    private void addFiles(String place) {
        for (CaseFile file : CaseFile.listSome(Path.of(place))) {
            files.add(file);
            add(file.name(), place + "/" + file.name(), () -> Cases.read(List.of(file)));
        }
    }

    private void add(String name, String longName, Supplier<Cases> reader) {
        boolean usable = !name.isBlank() && !name.equals(PassPlan.GENERATED) && !byName.containsKey(name);
        byName.put(usable ? name : longName, reader);
    }
}
