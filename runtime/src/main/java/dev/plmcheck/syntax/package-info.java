/**
 * The Python 3.12 syntax tree as records, named as in Python's {@code ast} module.
 * Passes read and build these; {@link dev.plmcheck.syntax.Printer} turns them back into source.
 */
@NullMarked
package dev.plmcheck.syntax;

import org.jspecify.annotations.NullMarked;
