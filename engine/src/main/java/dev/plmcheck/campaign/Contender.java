package dev.plmcheck.campaign;

import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.pass.Passes;
import dev.plmcheck.rewrite.CPythonRewriter;
import dev.plmcheck.rewrite.EmbeddedRewriter;
import dev.plmcheck.rewrite.GuardedRewriter;
import dev.plmcheck.rewrite.JavaRewriter;
import dev.plmcheck.rewrite.PassFile;
import dev.plmcheck.rewrite.Rewriter;
import dev.plmcheck.text.BadInput;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A pass to be checked. */
public final class Contender {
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
     * A built-in pass or a pass file. Throws {@link BadInput} if it is neither.
     *
     * @param python the CPython in which a pass file's {@code transform} runs, if not on the embedded GraalPy
     */
    public static Contender named(String spec, Optional<String> python) {
        if (spec.endsWith(".py")) {
            PassFile file = PassFile.read(Path.of(spec));
            return new Contender(
                    String.valueOf(file.path().getFileName()),
                    spec,
                    file.source(),
                    embedded -> python.<Rewriter>map(executable -> new CPythonRewriter(executable, file))
                            .orElseGet(() -> new EmbeddedRewriter(embedded, file)));
        }
        Pass pass = Passes.named(spec)
                .orElseThrow(() -> new BadInput("unknown pass \"" + spec + "\"; give a .py file, or one of "
                        + String.join(", ", Passes.names())));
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
