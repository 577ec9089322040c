package dev.plmcheck.install;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A copy of the project that has never been built, with a local Maven repository of its own. */
final class Checkout {
    private Checkout() {}

    /** The copy's path has a space in it. Its repository shares every artifact with the user's but plmcheck's. */
    static Shell make(Path scratch) {
        Shell shell = new Shell(scratch, Map.of())
                .with("PROJECT", Path.of("..").toAbsolutePath().normalize())
                .with("SHARED", System.getProperty("localRepository"))
                .with("MAVEN_OPTS", "-Dmaven.repo.local=" + scratch.resolve("repository"));
        shell.expect(0, """
                set -e -o pipefail
                mkdir -p "my checkout" repository/dev
                tar -C "$PROJECT" --exclude=target --exclude=.git --exclude=node_modules -cf - . | tar -C "my checkout" -xf -
                find "$SHARED/" -mindepth 1 -maxdepth 1 ! -name dev -exec ln -s {} repository/ ';'
                """);
        return shell.in("my checkout");
    }

    /** JUnit would warn of each link out of a folder that it deletes. */
    static void unlink(Path scratch) {
        new Shell(scratch, Map.of()).expect(0, "find repository -maxdepth 1 -type l -delete");
    }

    /** The JDK that runs the tests, and any that PLMCHECK_TEST_JDKS lists. */
    static Stream<String> jdks() {
        String more = System.getenv().getOrDefault("PLMCHECK_TEST_JDKS", "");
        return Stream.concat(Stream.of(System.getProperty("java.home")), Stream.of(more.split(File.pathSeparator)))
                .filter(home -> !home.isEmpty())
                .distinct();
    }
}
