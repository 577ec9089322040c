/**
 * Generates programs aimed at a pass, and reduces the ones that expose it.
 * {@link dev.plmcheck.generators.Programs} and {@link dev.plmcheck.generators.Reducer} are the ways in.
 */
@NullMarked
package dev.plmcheck.generators;

import org.jspecify.annotations.NullMarked;
