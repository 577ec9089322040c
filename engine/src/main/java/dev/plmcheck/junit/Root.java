package dev.plmcheck.junit;

import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.hierarchical.Node;

/** The parent of every suite. */
final class Root extends EngineDescriptor implements Node<Bench> {
    private final Parameters parameters;

    Root(UniqueId id, Parameters parameters) {
        super(id, "plmcheck");
        this.parameters = parameters;
    }

    Parameters parameters() {
        return parameters;
    }

    @Override
    public void cleanUp(Bench bench) {
        bench.close();
    }
}
