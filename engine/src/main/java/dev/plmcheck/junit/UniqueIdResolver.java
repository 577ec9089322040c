package dev.plmcheck.junit;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Resolves {@code [engine:plmcheck]/[class:NAME]/[test:NAME]}, or the same with {@code [path:PATH]} for the class. */
final class UniqueIdResolver implements SelectorResolver {
    static final String CLASS = "class";
    static final String PATH = "path";
    static final String TEST = "test";

    @Override
    public Resolution resolve(UniqueIdSelector selector, Context context) {
        UniqueId id = selector.getUniqueId();
        String value = id.getLastSegment().getValue();
        return switch (id.getLastSegment().getType()) {
            case CLASS -> as(DiscoverySelectors.selectClass(value), context);
            case PATH ->
                as(
                        Files.isDirectory(Path.of(value))
                                ? DiscoverySelectors.selectDirectory(value)
                                : DiscoverySelectors.selectFile(value),
                        context);
            case TEST -> test(DiscoverySelectors.selectUniqueId(id.removeLastSegment()), value, context);
            default -> Resolution.unresolved();
        };
    }

    /** One test of a suite, without its siblings. */
    static Resolution test(DiscoverySelector suite, String name, Context context) {
        return context.addToParent(() -> suite, parent -> ((Suite) parent).test(name))
                .map(test -> Resolution.match(Match.exact(test)))
                .orElse(Resolution.unresolved());
    }

    private static Resolution as(DiscoverySelector other, Context context) {
        return context.resolve(other)
                .map(suite -> Resolution.match(((Suite) suite).match()))
                .orElse(Resolution.unresolved());
    }
}
