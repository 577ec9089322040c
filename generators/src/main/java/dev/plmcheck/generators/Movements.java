package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Dice;
import dev.plmcheck.generators.grammar.Feature;
import dev.plmcheck.generators.grammar.Trait;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Toolbox;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which forms of call a pass rewrites, judged call by call within the programs that it changed.
 *
 * @param otherForms the weight of each spelling or style other than {@code tool("name", key=...)}, which nearly every
 *     pass knows
 */
record Movements(Map<Trait, Count> counts, double otherForms) {
    static final Movements UNKNOWN = new Movements(Map.of(), 0.15);

    private static final long SHAPES = Trait.mask(Trait.NESTED, Trait.COMPUTED);

    /** A form that the pass never rewrites keeps this share, since it may still be a hazard to one that it does. */
    private static final double SPELLING_FLOOR = 0.04;

    private static final double SHAPE_FLOOR = 0.5;

    record Count(int calls, int moved) {
        Count plus(Count other) {
            return new Count(calls + other.calls, moved + other.moved);
        }
    }

    Movements plus(List<Trial> trials) {
        Map<Trait, Count> more = new EnumMap<>(Trait.class);
        more.putAll(counts);
        for (Trial trial : trials) {
            if (trial.changed()) {
                count(trial, more);
            }
        }
        return new Movements(more, more.isEmpty() ? 1 : 0.4);
    }

    private static void count(Trial trial, Map<Trait, Count> counts) {
        Set<Span> kept = new HashSet<>();
        Trees.forEach(trial.rewritten(), node -> {
            if (node instanceof Expr.Call call && spelling(call) != 0) {
                kept.add(call.span());
            }
        });
        Set<Span> plain = new HashSet<>();
        Trees.forEach(trial.tree(), node -> {
            if (node instanceof Stmt.Assign assign) {
                plain.add(assign.value().span());
            } else if (node instanceof Stmt.ExprStmt statement) {
                plain.add(statement.value().span());
            } else if (node instanceof Expr.Call call && spelling(call) != 0) {
                Count one = new Count(1, kept.contains(call.span()) ? 0 : 1);
                long form = spelling(call) | arguments(call) | (plain.contains(call.span()) ? 0 : Trait.NESTED.bit());
                Trait.in(form).forEach(trait -> counts.merge(trait, one, Count::plus));
            }
        });
    }

    private static long spelling(Expr.Call call) {
        Expr root = call.func();
        while (root instanceof Expr.Attribute attribute) {
            root = attribute.value();
        }
        if (!(root instanceof Expr.Name name)) {
            return 0;
        } else if (name.id().equals("tool") || name.id().equals("tools")) {
            return (name.id().equals("tool") ? Trait.BY_STRING : Trait.BY_ATTRIBUTE).bit();
        }
        String dotted = root == call.func() ? name.id() : Printer.source(call.func());
        return Toolbox.STANDARD.effects().containsKey(dotted) ? Trait.BY_NAME.bit() : 0;
    }

    private static long arguments(Expr.Call call) {
        long form = (call.keywords().isEmpty() ? Trait.POSITIONAL : Trait.KEYWORD).bit();
        for (Expr argument : call.args()) {
            form |= computed(argument);
        }
        for (Node.Keyword keyword : call.keywords()) {
            form |= computed(keyword.value());
        }
        return form;
    }

    private static long computed(Expr argument) {
        return argument instanceof Expr.Name || argument instanceof Expr.Constant ? 0 : Trait.COMPUTED.bit();
    }

    /** One of these spellings or styles, as a mask. */
    long pick(long choices, Dice dice) {
        List<Trait> traits = Trait.in(choices);
        double total = 0;
        for (Trait trait : traits) {
            total += weight(trait);
        }
        double left = dice.fraction() * total;
        for (Trait trait : traits) {
            left -= weight(trait);
            if (left < 0) {
                return trait.bit();
            }
        }
        return choices;
    }

    /** How much to favour a feature for the forms of call that it writes. */
    double factor(Feature feature) {
        double factor = 1;
        for (Trait trait : Trait.in(feature.traits() & (SHAPES | Trait.SPELLINGS))) {
            factor *= trait.isIn(SHAPES) ? Math.min(1, SHAPE_FLOOR + 2 * appetite(trait)) : weight(trait);
        }
        return factor;
    }

    private double weight(Trait trait) {
        boolean rarer = trait == Trait.BY_ATTRIBUTE || trait == Trait.BY_NAME || trait == Trait.POSITIONAL;
        double usual = rarer ? otherForms : 1;
        return usual * Math.min(1, SPELLING_FLOOR + 1.5 * appetite(trait));
    }

    /** The share of such calls that were rewritten, relative to the form that was rewritten most. */
    private double appetite(Trait trait) {
        double best = 0;
        for (Count count : counts.values()) {
            best = Math.max(best, count.moved() / (count.calls() + 1.0));
        }
        Count count = counts.getOrDefault(trait, new Count(0, 0));
        // One expected move is granted, so that a form is not written off on little evidence.
        return best == 0 ? 1 : (count.moved() + 1) / (count.calls() * best + 1);
    }
}
