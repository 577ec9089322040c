package dev.plmcheck.corpus;

import dev.plmcheck.text.JsonField;
import dev.plmcheck.text.TextFiles;
import java.nio.file.Path;
import java.util.List;

/** Pass files whose verdicts are known: faulty ones, each with a single fault, and correct ones. */
public record Zoo(List<Specimen> faulty, List<Specimen> correct) {
    static final String WITNESSES = "zoo/witness";

    /** One pass of the zoo. */
    public record Specimen(String name, Path file) {
        /** A program that shows a faulty pass's fault. */
        public Case witness() {
            String path = WITNESSES + "/" + name;
            return Bundle.read(
                    root -> CaseFile.of(root.resolve(path + ".py")).read().withName(path));
        }
    }

    /** Writes the pass files into a folder, because they import one another and so cannot run from a jar. */
    public static Zoo unpack(Path folder) {
        return Bundle.read(root -> {
            for (CaseFile pass : CaseFile.list(root.resolve("zoo/passes"))) {
                TextFiles.writePython(folder.resolve(pass.name() + ".py"), TextFiles.readPython(pass.path()));
            }
            JsonField index = JsonField.read(root.resolve("zoo/index.json"));
            return new Zoo(specimens(index.get("faulty"), folder), specimens(index.get("correct"), folder));
        });
    }

    private static List<Specimen> specimens(JsonField names, Path folder) {
        return names.items().stream()
                .map(name -> new Specimen(name.text(), folder.resolve(name.text() + ".py")))
                .toList();
    }
}
