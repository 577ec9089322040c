package dev.plmcheck.benchmarks;

import dev.plmcheck.PlmCheck;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Checks plm as Surefire's JVM would, for the time that is given. The engine prints the counts. */
@PlmCheck(cases = {})
public final class ThroughJUnit {
    private ThroughJUnit() {}

    public static void main(String[] args) {
        LauncherFactory.create()
                .execute(LauncherDiscoveryRequestBuilder.request()
                        .selectors(DiscoverySelectors.selectClass(ThroughJUnit.class))
                        .filters(EngineFilter.includeEngines("plmcheck"))
                        .configurationParameter("plmcheck.time", args[0])
                        .build());
    }
}
