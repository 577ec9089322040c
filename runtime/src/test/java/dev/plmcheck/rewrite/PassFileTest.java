package dev.plmcheck.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.host.World;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.TextFiles;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PassFileTest {
    private static final GraalPy PYTHON = new GraalPy();
    private static final Guest GUEST = new Guest(PYTHON);

    @AfterAll
    static void close() {
        GUEST.close();
        PYTHON.close();
    }

    @Nested
    class OnGraalPy extends EitherHost {
        @Override
        Rewriter host(PassFile file) {
            return EmbeddedRewriter.of(file).apply(PYTHON);
        }
    }

    @Nested
    @Tag("external")
    class OnCPython extends EitherHost {
        @Override
        Rewriter host(PassFile file) {
            return new CPythonRewriter("python3", file);
        }
    }

    abstract static class EitherHost {
        @TempDir
        Path folder;

        abstract Rewriter host(PassFile file);

        Rewriter load(String source) {
            TextFiles.write(folder.resolve("my pass.py"), source);
            return host(PassFile.read(folder.resolve("my pass.py")));
        }

        static Rewrite rewrite(Rewriter pass, String source, Duration patience) {
            return pass.rewrite(source, GUEST.parse(source), Toolbox.STANDARD.effects(), patience);
        }

        static Rewrite rewrite(Rewriter pass, String source) {
            return rewrite(pass, source, Duration.ofMinutes(1));
        }

        @Test
        void positionsArePreservedAndANewNodeTakesItsParents() {
            try (Rewriter pass = load("""
                    import ast
                    def transform(tree, tools):
                        print("a pass may print")
                        tree.body[0].parent = tree
                        tree.body[-1].value = ast.Constant((tools["get"], b"x", 1e999, None, 2j))
                        return tree
                    """)) {
                Rewrite.Done done = (Rewrite.Done) rewrite(pass, "\né = f('ü',\n  2)\n\ny = 0\n");
                assertThat(done.tree().body().get(0).span()).isEqualTo(new Span(2, 0, 3, 4));
                assertThat(Printer.source(done.tree())).startsWith("é = f(\"ü\", 2)");
                assertThat(Printer.listing(done.tree()).lines()).containsExactly(2, 3, 5);
                assertThat(Printer.source(done.tree())).endsWith("y = \"read\", b'x', 1e999, None, 2j\n");
            }
        }

        @Test
        void aPassThatRaisesCrashesHangsOrReturnsNonsenseFailsAndIsOutlived() {
            try (Rewriter pass = load("""
                    import ast, posix
                    def transform(tree, tools):
                        exec(tree.body[0].value.value, {**globals(), "tree": tree})
                        return tree.body[0].value.value and tree
                    """)) {
                assertThat(rewrite(pass, "'1 / 0'")).asString().contains("raised ZeroDivisionError", "line 3");
                assertThat(rewrite(pass, "''")).asString().contains("returned str");
                assertThat(rewrite(pass, "'tree.body.append(ast.Name(\"x\", ast.Load()))'"))
                        .asString()
                        .contains("expected stmt, but got Name");
                assertThat(rewrite(pass, "'tree.body[1].targets[0].ctx = ast.Load()'; x = 1"))
                        .asString()
                        .contains("context LOAD");
                assertThat(rewrite(pass, "'del tree.body[1].value'; x = 1"))
                        .asString()
                        .contains("\"value\" missing from Assign");
                assertThat(rewrite(pass, "'posix._exit(3)'")).isInstanceOf(Rewrite.Failed.class);
                assertThat(rewrite(pass, "'while True: pass'", Duration.ofMillis(100)))
                        .asString()
                        .contains("hung");
                assertThat(rewrite(pass, "'pass'")).isInstanceOf(Rewrite.Done.class);
            }
        }

        @Test
        void aPassFileThatDoesNotLoadIsBadInput() {
            assertThatExceptionOfType(BadInput.class)
                    .isThrownBy(() -> load("x = 1\ndef ("))
                    .withMessageContaining("my pass.py:2: ");
            assertThatExceptionOfType(BadInput.class)
                    .isThrownBy(() -> load("x = 1"))
                    .withMessageContaining("defines no function transform");
        }

        @Test
        void aPassIsNotBlamedForWhatTheSandboxWithholdsFromItsHelpers() {
            try (Rewriter pass = load("""
                    own_text = open(__file__).read()
                    def transform(tree, tools): return tree
                    def helpers(host, tools): return {}
                    """)) {
                Code code = Code.toRun(GUEST.parse("pass"), pass.helpers(), Toolbox.STANDARD.effects());
                assertThat(GUEST.run(code, Toolbox.STANDARD, World.of(Json.object()))
                                .outcome())
                        .isInstanceOf(Outcome.Unsupported.class)
                        .asString()
                        .contains("PermissionError");
            }
        }

        @Test
        void helpersMayImportTheModulesBesideThePassAndProgramsMayNot() {
            TextFiles.write(folder.resolve("parts/__init__.py"), "");
            TextFiles.write(folder.resolve("parts/twice.py"), "def twice(n): return abs(n) * 2");
            try (Rewriter pass = load("""
                    from parts.twice import twice
                    def transform(tree, tools): return tree
                    def helpers(host, tools): return {"abs": twice}
                    """)) {
                Code code = Code.toRun(
                        GUEST.parse("result = abs(-2)\nimport parts"), pass.helpers(), Toolbox.STANDARD.effects());
                Outcome.Ended ended = (Outcome.Ended) GUEST.run(code, Toolbox.STANDARD, World.of(Json.object()))
                        .outcome();
                assertThat(ended.result()).hasToString("4");
                assertThat(ended.message()).isEqualTo("No module named 'parts'");
            }
        }
    }
}
