package dev.plmcheck.guest;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.plmcheck.syntax.Listing;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * A program made ready to run, any number of times.
 *
 * @param settings what the guest needs besides the text, as JSON
 * @param tame whether it leaves a context as it found it, so that the next program can have that context
 */
public record Code(Listing listing, String settings, Optional<Helpers> helpers, boolean tame) {
    /** A program and its rewrite, set up to report the same things. */
    public record Pair(Code plain, Code rewritten) {}

    /** Source that is only to be run, and has its result reported and nothing else. */
    public static Code toRun(String source, Map<String, Effect> tools) {
        return new Code(
                new Listing(source, List.of()),
                new View(false, true, Set.of(), Set.of(), tools, Set.of()).settings(List.of()),
                Optional.empty(),
                true);
    }

    /** A rewrite that is only to be run. */
    public static Code toRun(Script tree, Optional<Helpers> helpers, Map<String, Effect> tools) {
        return new View(LineReaders.mayBeOne(tree), true, Set.of(), Set.of(), tools, Set.of())
                .code(tree, helpers, true);
    }

    /** A program and its rewrite, to be compared. */
    public static Pair toCompare(Script plain, Script rewritten, Optional<Helpers> helpers, Map<String, Effect> tools) {
        return toCompare(plain, rewritten, helpers, tools, Set.of());
    }

    /** A program and its rewrite, to be compared in all but {@code blurs}. */
    public static Pair toCompare(
            Script plain, Script rewritten, Optional<Helpers> helpers, Map<String, Effect> tools, Set<Blur> blurs) {
        Set<String> variables = compared(plain, blurs);
        Set<String> identifiers = Names.identifiers(plain);
        Set<String> hidden = new TreeSet<>();
        Trees.forEach(rewritten, node -> {
            String name = Names.boundBy(node);
            if (name != null && !identifiers.contains(name)) {
                hidden.add(Names.spelled(name));
            }
        });
        View view = new View(LineReaders.mayBeOne(plain), false, variables, hidden, tools, blurs);
        return new Pair(
                view.code(Probes.inHandlersAndFunctions(plain), Optional.empty(), SharedState.isSafeFrom(plain)),
                view.code(Probes.inHandlers(rewritten), helpers, SharedState.isSafeFrom(rewritten)));
    }

    /** The program as it stands, with its result reported. */
    public static Code toInspect(Script tree, Map<String, Effect> tools) {
        View view = new View(LineReaders.mayBeOne(tree), true, Names.variables(tree), Set.of(), tools, Set.of());
        return view.code(Probes.inHandlersAndFunctions(tree), Optional.empty(), SharedState.isSafeFrom(tree));
    }

    /** The module variables that a comparison looks at. */
    public static Set<String> compared(Script plain, Set<Blur> blurs) {
        if (blurs.contains(Blur.NAMES)) {
            return Set.of("result");
        }
        Set<String> variables = new TreeSet<>(Names.variables(plain));
        variables.addAll(List.of("inputs", "result"));
        variables.remove("__builtins__");
        return variables;
    }

    /** What a run is to report. {@code hidden} are the pass's own variables. */
    private record View(
            boolean readsLines,
            boolean reportsResult,
            Set<String> variables,
            Set<String> hidden,
            Map<String, Effect> tools,
            Set<Blur> blurs) {
        Code code(Script tree, Optional<Helpers> helpers, boolean tame) {
            Listing listing = Printer.listing(tree);
            return new Code(listing, settings(listing.lines()), helpers, tame);
        }

        String settings(List<Integer> lines) {
            ArrayNode settings = Json.array();
            lines.forEach(settings.addArray()::add);
            settings.add(readsLines).add(reportsResult);
            variables.forEach(settings.addArray()::add);
            hidden.forEach(settings.addArray()::add);
            settings.add(Effect.toJson(tools));
            blurs.stream().map(Blur::toString).forEach(settings.addArray()::add);
            return settings.toString();
        }
    }
}
