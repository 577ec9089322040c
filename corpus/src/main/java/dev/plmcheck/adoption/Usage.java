package dev.plmcheck.adoption;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a program does with one value. Whatever is done with it is passed on to each value that it may have come from. */
final class Usage {
    /** Data that feeds on its own parts, as in {@code node = node["next"]}, would go on for ever. */
    private static final int MAX_DEPTH = 8;
    /** With several such parts it would also branch at each level. Past this many, only a value's own parts are noted. */
    private static final int MAX_PARTS = 300;

    private static final int MAX_SOURCES_ASKED = 100;

    /** The parts that are not fields. A field's key is "." and its name, and a position's is "#" and its index. */
    static final String ITEM = "item", VALUE = "value", CONTENT = "content";
    /** The keys and values that the program itself stores under computed keys. No schema shows these. */
    static final String STORED_KEY = "stored key", STORED = "stored";

    /** What a use gives away. */
    enum Hint {
        OBJECT,
        /** Its keys or values are gone through, or looked up by a computed key. */
        MAPPING,
        STRING,
        INTEGER,
        NUMBER,
        ARRAY,
        UNPACKED,
        ITERATED,
        /** Measured or sliced: an array or a string. */
        SIZED,
        /** Added or ordered: a number, unless something else says otherwise. */
        ORDERED,
        /** Tested for truth, or against None, so it may as well be empty now and then. */
        TESTED,
        /** A field whose presence is tested. */
        OPTIONAL,
        /** Its examples are the only values that the program could use. */
        FORMATTED,
        /** Not all of its parts were noted, so a program does best to find it empty or absent. */
        CUT
    }

    final Set<Hint> hints = EnumSet.noneOf(Hint.class);
    final Set<JsonNode> examples = new LinkedHashSet<>();
    final Map<String, Usage> parts = new LinkedHashMap<>();

    private final Set<Usage> sources = new LinkedHashSet<>();
    private final int depth;
    /** The value that this is a part of, however deep, which counts its parts. */
    private final Usage whole;

    private final boolean uniform;
    private int size;

    Usage() {
        this(null, false);
    }

    private Usage(@Nullable Usage parent, boolean uniform) {
        depth = parent == null ? 0 : parent.depth + 1;
        whole = parent == null ? this : parent.whole;
        this.uniform = uniform;
    }

    /** A list that the program makes, any position of which may hold this item. */
    static Usage listOf(Usage item) {
        Usage list = new Usage(null, true).is(Hint.ARRAY);
        list.part(ITEM).from(item);
        return list;
    }

    static Usage either(Usage one, Usage other) {
        return one == other ? one : new Usage().from(one).from(other);
    }

    Usage is(Hint hint) {
        if (hints.add(hint)) {
            List.copyOf(sources).forEach(source -> source.is(hint));
        }
        return this;
    }

    /** Whether anything says so of this value, or of one that it may have come from. */
    boolean mayBe(Hint hint) {
        Set<Usage> seen = new HashSet<>(Set.of(this));
        Deque<Usage> unseen = new ArrayDeque<>(seen);
        while (!unseen.isEmpty() && !unseen.element().hints.contains(hint)) {
            unseen.remove().sources.stream()
                    .filter(source -> seen.size() < MAX_SOURCES_ASKED && seen.add(source))
                    .forEach(unseen::add);
        }
        return !unseen.isEmpty();
    }

    /** Notes a value that the program looks for. */
    Usage like(JsonNode example) {
        if (examples.add(example)) {
            List.copyOf(sources).forEach(source -> source.like(example));
        }
        return this;
    }

    Usage from(Usage source) {
        if (source != this && sources.add(source)) {
            List.copyOf(hints).forEach(source::is);
            List.copyOf(examples).forEach(source::like);
            new LinkedHashMap<>(parts).forEach((key, part) -> part.from(source.part(key)));
        }
        return this;
    }

    Usage part(String key) {
        if (uniform && key.startsWith("#")) {
            return part(ITEM);
        }
        Usage known = parts.get(key);
        if (known != null) {
            return known;
        }
        Usage part = new Usage(this, false);
        if (depth == 0 || (depth < MAX_DEPTH && whole.size++ < MAX_PARTS)) {
            parts.put(key, part);
            List.copyOf(sources).forEach(source -> part.from(source.part(key)));
        } else {
            is(Hint.CUT);
        }
        return part;
    }

    Usage item() {
        return is(Hint.ITERATED).part(ITEM);
    }

    Usage values() {
        return is(Hint.MAPPING).part(VALUE);
    }

    Usage field(String name) {
        return is(Hint.OBJECT).part("." + name);
    }
}
