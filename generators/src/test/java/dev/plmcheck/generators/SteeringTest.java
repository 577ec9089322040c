package dev.plmcheck.generators;

import static dev.plmcheck.generators.SharedGuest.GUEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("ReferenceEquality") // The passes here return the very same tree when they decline.
class SteeringTest {
    /** The later stages only refine what these show, and parsing their programs would take a minute. */
    private static final int TRIED = 200;

    private static Trial trial(long index, Generated program, UnaryOperator<Script> pass) {
        Script tree = GUEST.parse(program.source());
        Script rewritten = pass.apply(tree);
        return new Trial(index, tree, rewritten, rewritten != tree);
    }

    private static List<Generated> afterCalibration(String source, UnaryOperator<Script> pass, int count) {
        Programs programs = Programs.start(1, source, List.of());
        for (long index = 0; programs.learnsAt() != Long.MAX_VALUE; ) {
            List<Trial> trials = new ArrayList<>();
            for (; index < programs.learnsAt() && index < TRIED; index++) {
                trials.add(trial(index, programs.get(index), pass));
            }
            index = programs.learnsAt();
            programs = programs.learn(trials);
        }
        return LongStream.range(1000, 1000 + count).mapToObj(programs::get).toList();
    }

    private static boolean calls(Node node, String callee) {
        return node instanceof Expr.Call call && Printer.source(call.func()).matches(callee);
    }

    private static Script rewrite(Script script, String callee) {
        return Trees.transform(
                script,
                node -> calls(node, callee)
                        ? Trees.at(node.span(), Expr.call("__host_resolve__", Expr.load("_ticket1")))
                        : node);
    }

    /** Admits only assignments, {@code if} and {@code try}, with calls in one spelling. */
    private static Script narrow(Script script, String callee) {
        boolean admitted = Trees.walk(script).stream()
                .allMatch(node -> node instanceof Stmt
                        ? node instanceof Stmt.Assign || node instanceof Stmt.If || node instanceof Stmt.Try
                        : !(node instanceof Expr.Lambda || node instanceof Node.Comprehension)
                                && (!(node instanceof Expr.Call) || calls(node, callee)));
        return admitted ? rewrite(script, callee) : script;
    }

    @ParameterizedTest
    @ValueSource(strings = {"tool", "tools\\..*", "lookup|echo|get|put|incr"})
    void aNarrowPassRewritesMostProgramsButIsStillProbed(String callee) {
        UnaryOperator<Script> pass = script -> narrow(script, callee);

        assertThat(afterCalibration("", pass, 200).stream()
                        .filter(program -> trial(0, program, pass).changed())
                        .count())
                .isBetween(140L, 195L);
    }

    @Test
    void aNarrowPassThatTakesOnlyKeywordsIsStillShownAllThatItAdmits() {
        UnaryOperator<Script> pass = script -> Trees.walk(script).stream()
                        .anyMatch(node ->
                                node instanceof Expr.Call call && call.args().size() > 1)
                ? script
                : narrow(script, "tool");

        assertThat(afterCalibration("", pass, 200))
                .filteredOn(program -> trial(0, program, pass).changed())
                .filteredOn(program -> program.features().containsAll(List.of("if", "try", "display")))
                .hasSizeGreaterThan(50);
    }

    @Test
    void aPassThatRewritesOnlyWhileLoopsGetsThemInMostPrograms() {
        UnaryOperator<Script> pass = script -> Trees.transform(
                script,
                node -> node instanceof Stmt.While loop
                        ? rewrite(new Script(List.of(loop)), "tool").body().get(0)
                        : node);

        assertThat(afterCalibration("", pass, 100))
                .filteredOn(program -> trial(0, program, pass).changed())
                .hasSizeGreaterThan(50);
    }

    @Test
    void aPassThatWaitsForARarePatternIsStillShownFunctions() {
        UnaryOperator<Script> pass = script -> script.body().size() % 9 == 0 ? new Script(script.body()) : script;

        assertThat(afterCalibration("", pass, 100))
                .filteredOn(program -> program.source().contains("def "))
                .hasSizeGreaterThan(20);
    }

    @Test
    void programsLeanTowardTheSpellingThatIsRewrittenAndReuseThePasssNames() {
        String helpers = """
                def wait(ticket_number, *args, **kwargs):
                    return f"_slot{len(args)}"
                """;
        String programs = afterCalibration(helpers, script -> rewrite(script, "tools\\..*"), 1000)
                .toString();

        assertThat(programs.split("tools\\.", -1).length).isGreaterThan(4 * programs.split("tool\\(", -1).length);
        assertThat(List.of("_ticket1 = ", "_slot0 = ", "ticket_number=1")).allMatch(programs::contains);
        assertThat(programs.contains("__host_")).isFalse();
    }
}
