/**
 * Runs Python on the embedded GraalPy, shut off from the machine, and reports what there was to see.
 * The Python beside it is only what must happen inside the interpreter.
 */
@NullMarked
package dev.plmcheck.guest;

import org.jspecify.annotations.NullMarked;
