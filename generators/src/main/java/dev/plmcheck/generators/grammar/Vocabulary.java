package dev.plmcheck.generators.grammar;

import java.util.List;

/**
 * Names that a pass may trip over, the likeliest first.
 *
 * @param variables its temporaries and helpers
 * @param keywords its functions' parameters
 * @param builtins the built-in names that its rewrites read
 */
public record Vocabulary(List<String> variables, List<String> keywords, List<String> builtins) {}
