package dev.plmcheck.report;

import java.nio.file.Path;
import java.util.Optional;

/**
 * How to see a finding again.
 *
 * @param file where it was saved, if it was
 * @param command for a shell; empty if there is none
 */
public record Replay(Optional<Path> file, String command) {
    public static final Replay NONE = new Replay(Optional.empty(), "");
}
