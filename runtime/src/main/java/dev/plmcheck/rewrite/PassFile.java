package dev.plmcheck.rewrite;

import dev.plmcheck.guest.Helpers;
import dev.plmcheck.syntax.ForeignTree;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.TreeReader;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Effect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** A pass written in Python, and what its two hosts have in common. */
public record PassFile(Path path, String source) {
    /** Loading may import large libraries. */
    static final Duration PATIENCE_TO_LOAD = Duration.ofSeconds(60);

    public static PassFile read(Path path) {
        return new PassFile(path, TextFiles.readPython(path));
    }

    /** The arguments of {@code PassFile} in pass_file.py. */
    Object[] arguments() {
        return new Object[] {
            source, path.toString(), String.valueOf(path.toAbsolutePath().getParent())
        };
    }

    Optional<Helpers> helpers(boolean defined) {
        return defined ? Optional.of(new Helpers(source, Optional.of(path))) : Optional.empty();
    }

    static String describe(Map<String, Effect> tools) {
        StringBuilder lines = new StringBuilder();
        tools.forEach(
                (name, effect) -> lines.append(effect).append(' ').append(name).append('\n'));
        return lines.toString();
    }

    /** Reads the pair that {@code rewrite} in pass_file.py returns. */
    static <T> Rewrite answer(String status, T content, ForeignTree<T> view) {
        if (!status.equals("done")) {
            String reason = view.constant(content).toString();
            return status.equals("failed") ? new Rewrite.Failed(reason) : new Rewrite.Withheld(reason);
        }
        try {
            Script tree = TreeReader.read(content, view);
            Contexts.check(tree);
            return new Rewrite.Done(tree);
        } catch (InvalidSyntax e) {
            return Rewrite.Failed.invalid(e);
        } catch (StackOverflowError e) {
            return new Rewrite.Failed("returned a tree that is cyclic");
        }
    }
}
