/**
 * Measures of the built-in passes, of the JUnit path and of how costs grow.
 * benchmarks/passes/run and benchmarks/speed.py start them.
 */
@NullMarked
package dev.plmcheck.benchmarks;

import org.jspecify.annotations.NullMarked;
