package dev.plmcheck.generators;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Draft;
import dev.plmcheck.generators.grammar.Palette;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One of the user's own programs, as a source of mutants: its statements are repeated, guarded and set among scenes. */
record Original(Script tree, JsonNode inputs) {
    static final String TAG = "mutant";

    /** Stands for a scene while the mutant is still a tree. */
    private static final String HOLE = "__scene__";

    private static final List<String> FILLINGS = List.of("scene", "effect", "interference");

    Generated mutant(Palette palette, Plan plan, Dice dice) {
        Script mutant = tree;
        for (int left = 2 + dice.below(3); left > 0; left--) {
            mutant = edit(mutant, dice);
        }
        Set<String> features = new HashSet<>(Set.of(TAG));
        Set<String> taken = new HashSet<>(Names.identifiers(tree));
        StringBuilder source = new StringBuilder();
        for (String line : Printer.source(mutant).split("\n", -1)) {
            if (!line.strip().equals(HOLE)) {
                source.append(line.isEmpty() ? "" : line + "\n");
                continue;
            }
            Draft blank = new Draft(palette, 0, taken);
            Draft scene =
                    blank.plus(dice.pick(FILLINGS), plan.forScene(dice), dice).orElse(blank);
            String text = scene.length() == 0 ? "pass\n" : scene.source();
            source.append(text.indent(line.indexOf(HOLE)));
            features.addAll(scene.tags());
            taken.addAll(List.of(text.split("\\W+", -1)));
        }
        ObjectNode all = Inputs.mentionedIn(source.toString());
        inputs.properties().forEach(input -> all.set(input.getKey(), input.getValue()));
        return new Generated(source.toString(), inputs.isObject() ? all : inputs, Set.copyOf(features));
    }

    private static Script edit(Script script, Dice dice) {
        List<Stmt> sites = new ArrayList<>();
        collect(script, sites);
        if (sites.isEmpty()) {
            List<Stmt> body = new ArrayList<>(script.body());
            body.add(hole());
            return new Script(body);
        }
        Stmt site = dice.pick(sites);
        List<Stmt> edited = edited(site, dice);
        return Trees.transform(
                script,
                node -> Trees.mapBlocks(
                        node,
                        block -> block.stream()
                                .flatMap(statement -> (statement == site ? edited : List.of(statement)).stream())
                                .collect(Collectors.toList())));
    }

    /** Simple statements, outside {@code while} loops, whose end an edit could prevent, and outside class bodies. */
    private static void collect(Node node, List<Stmt> sites) {
        boolean text = node instanceof Stmt.ExprStmt s
                && (s.value() instanceof Expr.Constant || s.value() instanceof Expr.Name);
        if (node instanceof Stmt.Assign || node instanceof Stmt.AugAssign || (node instanceof Stmt.ExprStmt && !text)) {
            sites.add((Stmt) node);
        } else if (!(node instanceof Stmt.While || node instanceof Stmt.ClassDef)) {
            Trees.children(node).forEach(child -> collect(child, sites));
        }
    }

    private static List<Stmt> edited(Stmt site, Dice dice) {
        Node.ExceptHandler handler = new Node.ExceptHandler(Span.NONE, Expr.load("ToolError"), null, List.of(hole()));
        return switch (dice.below(6)) {
            case 0 -> List.of(hole(), site);
            case 1 -> List.of(site, hole());
            case 2 -> List.of(site, hole(), site);
            case 3 -> List.of(new Stmt.Try(Span.NONE, List.of(site), List.of(handler), List.of(), List.of(), false));
            case 4 -> List.of(new Stmt.Try(Span.NONE, List.of(site), List.of(), List.of(), List.of(hole()), false));
            default -> List.of(new Stmt.If(Span.NONE, Expr.constant(0), List.of(site), List.of(hole())), site);
        };
    }

    private static Stmt hole() {
        return new Stmt.ExprStmt(Span.NONE, Expr.load(HOLE));
    }
}
