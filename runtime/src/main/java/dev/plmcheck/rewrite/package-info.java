/**
 * Hosts a pass, wherever it runs: in Java, on the embedded GraalPy, or in a CPython process.
 * A pass is trusted code, but one that raises, crashes or hangs is reported and outlived.
 */
@NullMarked
package dev.plmcheck.rewrite;

import org.jspecify.annotations.NullMarked;
