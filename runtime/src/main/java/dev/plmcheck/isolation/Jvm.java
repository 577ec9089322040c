package dev.plmcheck.isolation;

import java.io.File;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Another JVM like this one. */
final class Jvm {
    private Jvm() {}

    /** The command that runs a main class, with nothing on standard output but what that class writes. */
    static ProcessBuilder running(Class<?> main, String... flags) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr"));
        command.addAll(List.of(flags));
        command.add(main.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("CLASSPATH", classPath());
        // An agent or a debugger meant for the parent would take the child's output, or its port.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    /** Test launchers put a project's classes on the class path, on the module path or in a loader of their own. */
    private static String classPath() {
        List<String> entries = new ArrayList<>(
                List.of(System.getProperty("java.class.path", ""), System.getProperty("jdk.module.path", "")));
        if (Jvm.class.getClassLoader() instanceof URLClassLoader loader) {
            Arrays.stream(loader.getURLs())
                    .forEach(url ->
                            entries.add(Path.of(URI.create(url.toString())).toString()));
        }
        return entries.stream().filter(entry -> !entry.isEmpty()).collect(Collectors.joining(File.pathSeparator));
    }
}
