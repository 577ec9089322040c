package dev.plmcheck.rewrite;

import java.io.File;

/** Starts what a user typed, as their shell would. */
public final class Shell {
    private Shell() {}

    public static ProcessBuilder command(String line) {
        ProcessBuilder command = File.separatorChar == '\\'
                ? new ProcessBuilder("cmd.exe", "/c", line)
                : new ProcessBuilder("/bin/sh", "-c", line);
        // Otherwise a tool in Python that loops over a set rewrites one program differently each time.
        command.environment().putIfAbsent("PYTHONHASHSEED", "0");
        command.environment().put("PYTHONIOENCODING", "utf-8");
        return command;
    }
}
