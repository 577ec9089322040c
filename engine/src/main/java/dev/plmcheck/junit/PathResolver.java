package dev.plmcheck.junit;

import dev.plmcheck.corpus.CaseFile;
import dev.plmcheck.text.Extension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DirectorySelector;
import org.junit.platform.engine.discovery.FileSelector;
import org.junit.platform.engine.support.descriptor.DirectorySource;
import org.junit.platform.engine.support.descriptor.FileSource;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Resolves a case file, or a folder that has some. Anything else may be meant for another engine. */
record PathResolver(Parameters parameters) implements SelectorResolver {
    @Override
    public Resolution resolve(FileSelector selector, Context context) {
        return Extension.PYTHON.ends(selector.getRawPath())
                ? suite(selector.getPath(), FileSource.from(selector.getFile()), context)
                : Resolution.unresolved();
    }

    @Override
    public Resolution resolve(DirectorySelector selector, Context context) {
        return Files.isDirectory(selector.getPath())
                        && !CaseFile.list(selector.getPath()).isEmpty()
                ? suite(selector.getPath(), DirectorySource.from(selector.getDirectory()), context)
                : Resolution.unresolved();
    }

    private Resolution suite(Path path, TestSource source, Context context) {
        String id = path.toAbsolutePath().normalize().toString();
        return context.addToParent(root -> Optional.of(new Suite(
                        root.getUniqueId().append(UniqueIdResolver.PATH, id),
                        id,
                        source,
                        PassPlan.of(path, parameters))))
                .map(suite -> Resolution.match(suite.match()))
                .orElse(Resolution.unresolved());
    }
}
