package dev.plmcheck.campaign;

import dev.plmcheck.corpus.Case;
import dev.plmcheck.guest.Blur;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.HelperNames;
import dev.plmcheck.guest.LineReaders;
import dev.plmcheck.guest.Runner;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Examination;
import dev.plmcheck.oracle.Exploration;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.oracle.GuestSubject;
import dev.plmcheck.oracle.Oracle;
import dev.plmcheck.oracle.OutsideSubject;
import dev.plmcheck.oracle.StreamedSubject;
import dev.plmcheck.oracle.Subject;
import dev.plmcheck.outside.OutsideRuntime;
import dev.plmcheck.rewrite.Rewrite;
import dev.plmcheck.rewrite.Rewriter;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Toolbox;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Puts programs to one pass, on one thread. */
final class Checker {
    /** The CPU time that a pass or a rewritten program must use up before it is reported as never ending. */
    static final Duration FULL_PATIENCE = Duration.ofSeconds(10);

    /** A pass gets its patience once more for each so many characters of the program. */
    private static final int CHARACTERS_PER_PATIENCE = 4000;

    private final Guest guest;
    private final Runner runner;
    private final Rewriter rewriter;
    private final Terms terms;
    private final Oracle oracle;
    private final Map<Map<String, Effect>, HelperNames> helperNames = new HashMap<>();

    /** How hard to make sure that the plain run agrees with itself. */
    enum Doubt {
        /** Not at all: a difference is only a lead. */
        NONE,
        /** Run it twice in any case. */
        TWICE,
        /** Before blaming the pass for a difference, run it many times. */
        THOROUGH
    }

    /** {@code guest} parses and compiles, and {@code runner} runs. */
    Checker(Guest guest, Runner runner, Rewriter rewriter, Settings settings) {
        this(guest, runner, rewriter, Terms.of(rewriter, settings));
    }

    private Checker(Guest guest, Runner runner, Rewriter rewriter, Terms terms) {
        this.guest = guest;
        this.runner = runner;
        this.rewriter = rewriter;
        this.terms = terms;
        oracle = new Oracle(terms.ignored());
    }

    static Duration scaled(Duration patience, Case program) {
        return patience.multipliedBy(1 + program.source().length() / CHARACTERS_PER_PATIENCE);
    }

    Guest guest() {
        return guest;
    }

    Terms terms() {
        return terms;
    }

    Runner runner() {
        return runner;
    }

    /** The same pass, with programs run somewhere else. */
    Checker runningOn(Runner other) {
        return new Checker(guest, other, rewriter, terms);
    }

    /** Rewrites the program and compares the two. Throws {@link InvalidSyntax} if the program itself is not valid. */
    Attempt check(Case program, Function<Script, Exploration> worlds, Duration patience, Doubt doubt) {
        return attempt(program, patience, (tree, subject) -> {
            Exploration exploration = worlds.apply(tree);
            Examination examination = oracle.examine(subject, exploration);
            if (doubt == Doubt.NONE || !(examination instanceof Examination.Compared compared)) {
                return Optional.of(examination);
            }
            World world =
                    compared.divergence().map(divergence -> divergence.world()).orElse(exploration.first());
            boolean thorough = doubt == Doubt.THOROUGH && compared.divergence().isPresent();
            return oracle.instability(subject, world, thorough)
                    .map(Examination.class::cast)
                    .or(() -> Optional.of(examination));
        });
    }

    /** Starts the guest and loads the helpers, so that no search pays for it. */
    void startUp() {
        guest.parse("");
        helperNames(Toolbox.STANDARD.effects());
    }

    /** Only sees what the pass makes of the program. */
    Attempt rewrite(Case program, Duration patience) {
        return attempt(program, patience, (tree, subject) -> Optional.empty());
    }

    @SuppressWarnings("ReferenceEquality") // A rewriter hands back the very tree that it left alone.
    private Attempt attempt(
            Case program, Duration patience, BiFunction<Script, Subject, Optional<Examination>> examiner) {
        Map<String, Effect> tools = program.toolbox().effects();
        Script tree = guest.parse(program.source());
        Rewrite rewrite = rewriter.rewrite(program.source(), tree, tools, scaled(patience, program));
        if (rewrite instanceof Rewrite.Withheld withheld) {
            return Attempt.ending(tree, new Examination.Unsupported(withheld.reason()));
        } else if (rewrite instanceof Rewrite.Failed failed) {
            return passError(program, tree, failed);
        }
        Script rewritten = ((Rewrite.Done) rewrite).tree();
        if (rewritten != tree && rewriter instanceof OutsideRuntime runtime) {
            var outside = new OutsideRuntime.Program(program.source(), tools, Code.compared(tree, terms.blurs()));
            Subject subject = new OutsideSubject(runtime, outside, program.toolbox(), patience);
            return new Attempt(tree, rewritten, true, examiner.apply(tree, subject));
        }
        Code.Pair code;
        HelperNames helpers;
        try {
            boolean same = rewritten == tree
                    || (rewriter.product() == Rewriter.Product.TREE
                            && Printer.listing(rewritten).equals(Printer.listing(tree)));
            helpers = helperNames(tools);
            if (same
                    && (helpers.replaced().isEmpty()
                            || Collections.disjoint(helpers.replaced(), Names.variables(tree)))) {
                return new Attempt(tree, rewritten, false, Optional.empty());
            }
            code = Code.toCompare(tree, rewritten, rewriter.helpers(), tools, terms.blurs());
            guest.compile(code.rewritten());
        } catch (InvalidSyntax e) {
            return e.isTooDeep()
                    ? Attempt.ending(tree, new Examination.Unsupported("its rewrite is nested too deeply to compile"))
                    : passError(program, tree, Rewrite.Failed.invalid(e));
        } catch (IndexOutOfBoundsException | NullPointerException | ClassCastException e) {
            return passError(program, tree, new Rewrite.Failed("returned a malformed tree: " + e.getMessage()));
        }
        guest.compile(code.plain());
        if (terms.blurs().contains(Blur.LINES) && LineReaders.isOne(tree)) {
            return Attempt.ending(
                    tree, new Examination.Skipped("it may read its own line numbers, and there is no line map"));
        }
        GuestSubject whole =
                new GuestSubject(runner, code, world -> Host.open(program.toolbox(), world), helpers.added(), patience);
        Subject subject = rewriter.streaming()
                .<Subject>map(pass -> new StreamedSubject(whole, program.source(), pass, guest, program.toolbox()))
                .orElse(whole);
        return new Attempt(tree, rewritten, true, examiner.apply(tree, subject));
    }

    /** A pass is not to blame for what it does with a program that will not compile as it is. */
    private Attempt passError(Case program, Script tree, Rewrite.Failed failure) {
        guest.compile(Code.toRun(program.source(), program.toolbox().effects()));
        return oracle.ignored().contains(Facet.PASS_ERROR)
                ? Attempt.ending(tree, new Examination.Skipped("the pass failed on it"))
                : Attempt.passError(tree, World.of(program.inputs()), failure.reason());
    }

    /** Helpers that will not load count as replacing the tools, so that a run finds out why. */
    private HelperNames helperNames(Map<String, Effect> tools) {
        if (rewriter.helpers().isEmpty()) {
            return HelperNames.NONE;
        }
        return helperNames.computeIfAbsent(
                tools,
                unused -> guest.helperNames(Code.toRun(new Script(List.of()), rewriter.helpers(), tools))
                        .orElse(new HelperNames(Set.of("tool", "tools"), Set.of())));
    }

    void close() {
        rewriter.close();
    }
}
