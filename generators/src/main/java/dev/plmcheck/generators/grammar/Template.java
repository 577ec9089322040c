package dev.plmcheck.generators.grammar;

import java.util.List;

/**
 * Python with holes.
 *
 * <ul>
 *   <li>{@code #rule} or {@code #rule(a|b)} is one of the rule's features, in which {@code $1} and {@code $2} stand
 *       for the arguments.
 *   <li>{@code #(a|b)} is one of the alternatives.
 *   <li>{@code $x} is a fresh name, the same throughout the template. Some stems, listed in {@link Kind}, also offer the
 *       variable to later features.
 *   <li>{@code $Rule}, or {@code $Rule2} for a second one, is {@code #rule} chosen once for the whole template.
 *   <li>What stands above a line {@code ---} is set-up, and moves to just before the current scene.
 * </ul>
 *
 * @param traits those of the template's own text, its holes aside
 */
public record Template(List<Part> parts, long traits) {
    sealed interface Part {}

    record Text(String text) implements Part {}

    record Argument(int index) implements Part {}

    record Fresh(String stem) implements Part {}

    record Chosen(String name, String rule) implements Part {}

    record Reference(String rule, List<Template> arguments) implements Part {}

    record Choice(List<Template> alternatives) implements Part {}

    /** A hole inside the template's own blocks, outermost first. {@code alone} says that it is a whole line. */
    record Inside(List<Block> blocks, boolean alone, Part hole) implements Part {}

    record SetUp(Template template) implements Part {}

    enum Block {
        PLAIN,
        LOOP,
        FUNCTION,
        CLASS
    }
}
