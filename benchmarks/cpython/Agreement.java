import dev.plmcheck.generators.Generated;
import dev.plmcheck.generators.Programs;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.LineReaders;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Examination;
import dev.plmcheck.oracle.Exploration;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.oracle.Fact;
import dev.plmcheck.oracle.Oracle;
import dev.plmcheck.oracle.Subject;
import dev.plmcheck.outside.OutsideRuntime;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Toolbox;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Runs generated programs, as they stand, on GraalPy and in an outside runtime, and has the oracle compare the two. */
public final class Agreement {
    private static final int WORLDS = 4;

    private record Both(Guest guest, Code code, OutsideRuntime runtime, OutsideRuntime.Program program) implements Subject {
        @Override
        public Run plain(World world) {
            return guest.run(code, Toolbox.STANDARD, world);
        }

        @Override
        public Run rewritten(World world, Outcome.Ended plain) {
            Host host = Host.open(Toolbox.STANDARD, world);
            return runtime.run(program, OutsideRuntime.Mode.SEQUENTIAL, world.inputs(), host, Limits.PLAIN);
        }
    }

    /** The kinds of difference that docs/runtimes.md explains. */
    private enum Kind {
        NONE("agree"),
        WORDING("the wording of an error that Python raises"),
        EXIT_LINE("the line of a with statement whose __exit__ raises, in a program that reads line numbers"),
        NOT_RUN("not run"),
        UNEXPLAINED("unexplained");

        private static final String MESSAGE = "(?<!Tool)(?<=Error)\\((['\"]).*?\\1\\)";

        final String title;

        Kind(String title) {
            this.title = title;
        }

        static Kind of(Fact fact, Script tree) {
            String graalPy = fact.sequential();
            String cPython = fact.rewritten();
            if (graalPy.replaceAll(MESSAGE, "").equals(cPython.replaceAll(MESSAGE, ""))) {
                return WORDING;
            }
            String anyLine = Pattern.quote(graalPy).replace(" 1 > ", "\\E \\d+ > \\Q");
            return LineReaders.isOne(tree) && cPython.matches(anyLine) ? EXIT_LINE : UNEXPLAINED;
        }
    }

    /** Takes the runtime's command, the number of programs and a seed. Exits with 1 if a difference is unexplained. */
    public static void main(String[] args) {
        Programs programs = Programs.start(Long.parseLong(args[2]), "", List.of());
        Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
        try (GraalPy python = new GraalPy();
                Guest guest = new Guest(python);
                OutsideRuntime runtime = new OutsideRuntime(python, args[0])) {
            for (long index = 0; index < Long.parseLong(args[1]); index++) {
                counts.merge(compare(index, programs.get(index), guest, runtime), 1, Integer::sum);
            }
        }
        counts.forEach((kind, count) -> System.out.printf("%,7d  %s%n", count, kind.title));
        System.exit(counts.containsKey(Kind.UNEXPLAINED) || counts.containsKey(Kind.NOT_RUN) ? 1 : 0);
    }

    /** A facet whose differences are explained is set aside, so that it hides none in another. */
    private static Kind compare(long index, Generated program, Guest guest, OutsideRuntime runtime) {
        Script tree = guest.parse(program.source());
        Map<String, Effect> tools = Toolbox.STANDARD.effects();
        Subject both = new Both(
                guest,
                Code.toCompare(tree, tree, Optional.empty(), tools).plain(),
                runtime,
                new OutsideRuntime.Program(program.source(), tools, Code.compared(tree, Set.of())));
        Set<String> inputs = new TreeSet<>();
        program.inputs().fieldNames().forEachRemaining(inputs::add);
        Exploration worlds = Exploration.from(World.of(program.inputs()), inputs, WORLDS, index);
        Set<Facet> explained = EnumSet.noneOf(Facet.class);
        Kind kind = Kind.NONE;
        while (true) {
            Examination examination = new Oracle(explained).examine(both, worlds);
            if (!(examination instanceof Examination.Compared compared)) {
                System.out.printf("program %d: %s%n", index, examination);
                return Kind.NOT_RUN;
            } else if (compared.divergence().isEmpty()) {
                return kind;
            }
            for (Fact fact : compared.divergence().get().facts()) {
                if (!fact.sequential().equals(fact.rewritten())) {
                    kind = Kind.of(fact, tree);
                    System.out.printf("program %d, %s: %s%n  GraalPy  %s%n  CPython  %s%n", index, fact.label(), kind.title, fact.sequential(), fact.rewritten());
                }
                if (kind == Kind.UNEXPLAINED) {
                    System.out.println(program.source().indent(4));
                    return kind;
                }
            }
            explained.add(compared.divergence().get().facet());
        }
    }
}
