package dev.plmcheck;

import dev.plmcheck.campaign.Contender;
import dev.plmcheck.pass.Pass;
import java.nio.file.Path;
import java.util.Optional;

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
}
