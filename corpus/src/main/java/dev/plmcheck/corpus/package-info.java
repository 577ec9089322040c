/**
 * Case files: reading them, and saving findings as more of them.
 * The bundled cases and the zoo of passes are here too.
 */
@NullMarked
package dev.plmcheck.corpus;

import org.jspecify.annotations.NullMarked;
