package dev.plmcheck.generators.grammar;

import java.util.List;

/**
 * One way to write a rule.
 *
 * @param id its place in {@link Grammar#features}
 * @param name the rule's name, a slash and its own: {@code rebind/walrus}
 * @param traits those that it brings to a program by itself
 */
public record Feature(int id, String name, double weight, long traits, Template template, Code code) {
    /** The body of a feature that needs more than a template. */
    public interface Code {
        String write(Builder builder, List<String> arguments);
    }
}
