package dev.plmcheck.junit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.discovery.EngineDiscoveryRequestResolver;
import org.junit.platform.engine.support.hierarchical.HierarchicalTestEngine;

/** Finds and runs {@link dev.plmcheck.PlmCheck} classes. JUnit loads it as a service, with the ID "plmcheck". */
public final class PlmCheckEngine extends HierarchicalTestEngine<Bench> {
    private static final String JQWIK_DATABASE = "jqwik.database";
    private static final EngineDiscoveryRequestResolver<Root> RESOLVER = EngineDiscoveryRequestResolver.<Root>builder()
            .addClassContainerSelectorResolver(ClassResolver::isSuite)
            .addSelectorResolver(context ->
                    new ClassResolver(context.getEngineDescriptor().parameters(), context.getClassNameFilter()))
            .addSelectorResolver(
                    context -> new PathResolver(context.getEngineDescriptor().parameters()))
            .addSelectorResolver(new UniqueIdResolver())
            .build();

    @Override
    public String getId() {
        return "plmcheck";
    }

    @Override
    public Optional<String> getGroupId() {
        return Optional.of("dev.plmcheck");
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        keepJqwikOutOfTheProject(request.getConfigurationParameters());
        Root root = new Root(id, new Parameters(request.getConfigurationParameters()));
        RESOLVER.resolve(request, root);
        return root;
    }

    @Override
    protected Bench createExecutionContext(ExecutionRequest request) {
        return new Bench(new Parameters(request.getConfigurationParameters()));
    }

    /** The generator brings jqwik along, whose engine leaves a file in the working directory even if it has no test. */
    private static void keepJqwikOutOfTheProject(ConfigurationParameters parameters) {
        if (parameters.get(JQWIK_DATABASE).isEmpty() && Files.isDirectory(Path.of("target"))) {
            System.setProperty(JQWIK_DATABASE, "target/jqwik-database");
        }
    }
}
