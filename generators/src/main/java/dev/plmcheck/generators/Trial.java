package dev.plmcheck.generators;

import dev.plmcheck.syntax.Script;

/**
 * What a pass made of one program.
 *
 * @param changed whether the rewrite, or the pass's helpers, can affect the program
 */
public record Trial(Generated program, Script tree, Script rewritten, boolean changed) {}
