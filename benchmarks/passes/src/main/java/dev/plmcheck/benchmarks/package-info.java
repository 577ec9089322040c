/**
 * Measures of the built-in passes.
 * benchmarks/passes/run starts each.
 */
@NullMarked
package dev.plmcheck.benchmarks;

import org.jspecify.annotations.NullMarked;
