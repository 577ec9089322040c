package dev.plmcheck.generators.grammar;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A program so far. Adding a scene gives a new draft, so a scene that does not fit is simply dropped. */
public final class Draft {
    final Palette palette;
    final long favoured;
    final Set<String> reserved;
    final Scope scope;
    final List<String> features;
    final List<String> shared;
    private final List<String> lines;
    private final List<Scene> scenes;
    long traits;
    int names;
    int serial;

    /** A top-level scene: its lines, counted from 1, and the names of its features. */
    public record Scene(int firstLine, int lastLine, Set<String> features) {
        public boolean holds(int line) {
            return firstLine <= line && line <= lastLine;
        }
    }

    /**
     * @param favoured traits to work in early
     * @param reserved names that no fresh variable may take
     */
    public Draft(Palette palette, long favoured, Set<String> reserved) {
        this.palette = palette;
        this.favoured = favoured;
        this.reserved = reserved;
        scope = new Scope();
        features = new ArrayList<>();
        shared = new ArrayList<>();
        lines = new ArrayList<>();
        scenes = new ArrayList<>();
    }

    private Draft(Draft original) {
        palette = original.palette;
        favoured = original.favoured;
        reserved = original.reserved;
        scope = new Scope(original.scope);
        features = new ArrayList<>(original.features);
        shared = new ArrayList<>(original.shared);
        lines = new ArrayList<>(original.lines);
        scenes = new ArrayList<>(original.scenes);
        traits = original.traits;
        names = original.names;
        serial = original.serial;
    }

    /** The draft with one of the rule's features at its end, unless the allowed traits lead nowhere. */
    public Optional<Draft> plus(String rule, long allowed, Dice dice, String... arguments) {
        Draft next = new Draft(this);
        Builder builder = new Builder(next, dice, allowed);
        try {
            next.append(builder.scene(() -> builder.write(rule, arguments)));
            next.scenes.add(new Scene(
                    length() + 1,
                    next.length(),
                    Set.copyOf(next.features.subList(features.size(), next.features.size()))));
            return Optional.of(next);
        } catch (DeadEnd e) {
            return Optional.empty();
        }
    }

    void append(String statements) {
        for (String line : statements.split("\n", -1)) {
            if (!line.isBlank()) {
                lines.add(line.stripTrailing());
            }
        }
    }

    /** Whether it has every favoured trait. */
    public boolean hasFavoured() {
        return (favoured & ~traits) == 0;
    }

    public List<Scene> scenes() {
        return List.copyOf(scenes);
    }

    public int length() {
        return lines.size();
    }

    public String source() {
        return String.join("\n", lines) + "\n";
    }

    /** The names of its features and the tags of its traits. */
    public Set<String> tags() {
        Set<String> tags = new HashSet<>(features);
        for (Trait trait : Trait.ALL) {
            if (trait.isIn(traits & ~Trait.PLACES)) {
                tags.add(trait.tag());
            }
        }
        return tags;
    }
}
