package dev.plmcheck.campaign;

import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.outside.OutsideRuntime;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.pass.Passes;
import dev.plmcheck.rewrite.CPythonRewriter;
import dev.plmcheck.rewrite.CommandRewriter;
import dev.plmcheck.rewrite.EmbeddedRewriter;
import dev.plmcheck.rewrite.GuardedRewriter;
import dev.plmcheck.rewrite.JavaRewriter;
import dev.plmcheck.rewrite.JsonLinesRewriter;
import dev.plmcheck.rewrite.PassFile;
import dev.plmcheck.rewrite.Rewriter;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Extension;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A pass to be checked. */
public final class Contender {
    private static final Map<String, BiFunction<GraalPy, String, Rewriter>> COMMANDS =
            Map.of("cmd:", CommandRewriter::new, "jsonl:", JsonLinesRewriter::new, "runtime:", OutsideRuntime::new);

    private final String name;
    private final String spec;
    private final String source;
    private final Function<GraalPy, Rewriter> rewriters;

    private Contender(String name, String spec, String source, Function<GraalPy, Rewriter> rewriters) {
        this.name = name;
        this.spec = spec;
        this.source = source;
        this.rewriters = rewriters;
    }

    /** A Java pass. It is given one program at a time, so it may keep state. */
    public static Contender of(Pass pass) {
        Class<?> type = pass.getClass();
        String name = type.isSynthetic() || type.isAnonymousClass() ? "the pass" : type.getSimpleName();
        Rewriter shared = new GuardedRewriter(pass);
        return new Contender(name, type.getName(), pass.helpers().orElse(""), python -> shared);
    }

    /**
     * A built-in pass, a pass file or a command. Throws {@link BadInput} if it is none of them.
     *
     * @param python the CPython in which a pass file's {@code transform} runs, if not on the embedded GraalPy
     */
    public static Contender named(String spec, Optional<String> python) {
        String command = spec.substring(spec.indexOf(':') + 1);
        BiFunction<GraalPy, String, Rewriter> host = COMMANDS.get(spec.substring(0, spec.indexOf(':') + 1));
        if (host != null && command.isBlank()) {
            throw new BadInput("the pass \"" + spec + "\" needs a command after the colon");
        } else if (host != null) {
            return new Contender(spec, spec, "", embedded -> host.apply(embedded, command));
        } else if (Extension.PYTHON.ends(spec)) {
            PassFile file = PassFile.read(Path.of(spec));
            return new Contender(
                    String.valueOf(file.path().getFileName()),
                    spec,
                    file.source(),
                    python.isPresent()
                            ? embedded -> new CPythonRewriter(python.get(), file)
                            : EmbeddedRewriter.of(file));
        }
        Pass pass = Passes.named(spec)
                .orElseThrow(() -> new BadInput("unknown pass \"" + spec
                        + "\"; give a .py file, cmd:COMMAND, or one of " + String.join(", ", Passes.names())));
        return new Contender(spec, spec, pass.helpers().orElse(""), embedded -> new JavaRewriter(pass));
    }

    /** What reports call it. */
    public String name() {
        return name;
    }

    /** What the user typed; for a Java pass, its class. */
    public String spec() {
        return spec;
    }

    /** Its Python source, if it has any, whose identifiers make good variable names. */
    String source() {
        return source;
    }

    Rewriter open(GraalPy python) {
        return rewriters.apply(python);
    }
}
