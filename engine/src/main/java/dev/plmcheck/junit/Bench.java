package dev.plmcheck.junit;

import dev.plmcheck.campaign.Lab;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;

/** What the suites of one execution share: a warm lab, which is started only if one of them runs. */
final class Bench implements EngineExecutionContext {
    private final Parameters parameters;
    private @Nullable Lab lab;

    Bench(Parameters parameters) {
        this.parameters = parameters;
    }

    Lab lab() {
        if (lab == null) {
            lab = new Lab(parameters.jobs());
        }
        return lab;
    }

    void close() {
        if (lab != null) {
            lab.close();
        }
    }
}
