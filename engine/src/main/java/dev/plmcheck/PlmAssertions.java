package dev.plmcheck;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Quantities;
import dev.plmcheck.certify.Certifier;
import dev.plmcheck.certify.Config;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.tool.Fixture;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** The entry to the AssertJ assertions: {@code assertThatPass(new MyPass()).isEquivalentOn("x = lookup('book')")}. */
public final class PlmAssertions {
    private PlmAssertions() {}

    public static PassAssert assertThatPass(Pass pass) {
        return new PassAssert(Contender.of(pass));
    }

    /** A built-in name, a {@code .py} pass file, or {@code cmd:COMMAND}. */
    public static PassAssert assertThatPass(String pass) {
        return new PassAssert(Contender.named(pass, Optional.empty()));
    }

    public static PassAssert assertThatPass(Path passFile) {
        return assertThatPass(passFile.toString());
    }

    /** Certifies tools written in Java. Each fixture that is supplied must be a fresh start. */
    public static ToolsAssert assertThatTools(Supplier<? extends Fixture> fixtures) {
        return assertThatTools(Certifier.of(fixtures, Config.DEFAULT));
    }

    /** Certifies the MCP server or Python file that a config names. */
    public static ToolsAssert assertThatTools(Path config) {
        return assertThatTools(Certifier.of(Config.read(config)));
    }

    public static ToolsAssert assertThatTools(Certifier certifier) {
        return new ToolsAssert(certifier.certify(Quantities.DEFAULT_SEED, step -> {}));
    }
}
