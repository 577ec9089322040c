package dev.plmcheck.generators.grammar;

import static dev.plmcheck.generators.grammar.Trait.AT_MODULE;
import static dev.plmcheck.generators.grammar.Trait.IN_FUNCTION;
import static dev.plmcheck.generators.grammar.Trait.IN_LOOP;
import static dev.plmcheck.generators.grammar.Trait.SHALLOW;

import dev.plmcheck.generators.grammar.Template.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Writes one top-level scene of a {@link Draft}. It knows what is in scope, and which traits fit the place. */
public final class Builder {
    /** Code nested in a class body cannot see the body's variables, so features that nest some stay out of it. */
    private static final long NOT_IN_CLASS =
            Trait.mask(Trait.DEF, Trait.CLASS, Trait.LAMBDA, Trait.COMPREHENSION, Trait.GLOBAL);

    private static final int SHALLOW_DEPTH = 2;

    private final Draft draft;
    private final Dice dice;
    private long allowed;
    private int depth;
    private List<String> setUp = new ArrayList<>();
    private int setUpLevel;

    Builder(Draft draft, Dice dice, long allowed) {
        this.draft = draft;
        this.dice = dice;
        this.allowed = (allowed & ~Trait.PLACES) | Trait.mask(AT_MODULE, SHALLOW);
    }

    public Dice dice() {
        return dice;
    }

    public Scope scope() {
        return draft.scope;
    }

    public Vocabulary vocabulary() {
        return draft.palette.vocabulary();
    }

    public boolean allows(long traits) {
        return (traits & ~allowed) == 0;
    }

    /** One of the rule's features. */
    public String write(String rule, String... arguments) {
        return write(rule, List.of(arguments));
    }

    String write(String rule, List<String> arguments) {
        Feature feature = draft.palette.choose(rule, allowed, draft.favoured & ~draft.traits, dice);
        draft.features.add(feature.name());
        use(feature.traits());
        return feature.code().write(this, arguments);
    }

    /** One of the rule's features, with none of these traits. */
    public String writeWithout(long traits, String rule, String... arguments) {
        long before = allowed;
        allowed &= ~traits;
        String text = write(rule, arguments);
        allowed = before;
        return text;
    }

    /** Statements, after the set-up that they ask for. */
    public String scene(Supplier<String> statements) {
        List<String> outer = setUp;
        int outerLevel = setUpLevel;
        setUp = new ArrayList<>();
        setUpLevel = scope().level();
        scope().openScene();
        String body = statements.get();
        setUp.add(body);
        String text = String.join("\n", setUp);
        scope().closeScene();
        setUp = outer;
        setUpLevel = outerLevel;
        return text;
    }

    /** A new variable, which the rule binds in the scene's set-up. */
    public String declare(String stem, Kind kind, String rule) {
        String name = fresh(stem);
        setUp(write(rule, name));
        scope().offerFromSetUp(name, kind, setUpLevel);
        return name;
    }

    /** A module variable that the whole program shares. The rule binds it before the first scene that asks. */
    public String shared(String wanted, String rule) {
        String name = wanted;
        while (draft.reserved.contains(name)) {
            name += "_";
        }
        if (!draft.shared.contains(name)) {
            draft.shared.add(name);
            String definition = write(rule, name);
            draft.append(definition);
        }
        return name;
    }

    /** A name that the program does not use yet. */
    public String fresh(String stem) {
        String name = stem + ++draft.names;
        return draft.reserved.contains(name) ? fresh(stem) : name;
    }

    /** 0, 1, 2 and so on through the program, for constants that tell calls and values apart. */
    public int serial() {
        return draft.serial++;
    }

    void use(long traits) {
        if (!allows(traits)) {
            throw new DeadEnd();
        }
        draft.traits |= traits;
    }

    void setUp(String statements) {
        setUp.add(statements);
    }

    String inside(List<Block> blocks, boolean alone, Supplier<String> hole) {
        long before = allowed;
        int mark = scope().mark();
        int levels = 0;
        for (Block block : blocks) {
            allowed = allowedInside(block);
            levels += block == Block.FUNCTION || block == Block.CLASS ? 1 : 0;
        }
        depth += blocks.size();
        allowed &= depth < SHALLOW_DEPTH ? -1 : ~SHALLOW.bit();
        scope().nest(levels);
        String text = alone && levels > 0 ? scene(hole) : hole.get();
        scope().nest(-levels);
        scope().forgetSince(mark);
        depth -= blocks.size();
        allowed = before;
        return text;
    }

    private long allowedInside(Block block) {
        long elsewhere = allowed & ~Trait.mask(IN_LOOP, IN_FUNCTION, AT_MODULE);
        return switch (block) {
            case PLAIN -> allowed;
            case LOOP -> allowed | IN_LOOP.bit();
            case FUNCTION -> elsewhere | IN_FUNCTION.bit();
            case CLASS -> elsewhere & ~NOT_IN_CLASS;
        };
    }
}
