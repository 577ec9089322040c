package dev.plmcheck.install;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A user's shell, in some folder. */
record Shell(Path folder, Map<String, String> environment) {
    /** {@code output} is both streams. */
    record Result(int status, String output) {}

    Shell in(String subfolder) {
        return new Shell(folder.resolve(subfolder), environment);
    }

    Shell with(String variable, Object value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value.toString());
        return new Shell(folder, more);
    }

    Result run(String command) {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Result(process.onExit().join().exitValue(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command that must end with this status, and returns its output. */
    String expect(int status, String command) {
        Result result = run(command);
        if (result.status() != status) {
            throw new AssertionError(
                    command + " exited with " + result.status() + ", not " + status + ":\n" + result.output());
        }
        return result.output();
    }
}
