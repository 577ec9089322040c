package dev.plmcheck.generators;

import dev.plmcheck.syntax.Script;

/**
 * What a pass made of the program at one index.
 *
 * @param changed whether the rewrite, or the pass's helpers, can affect the program
 */
public record Trial(long index, Script tree, Script rewritten, boolean changed) {}
