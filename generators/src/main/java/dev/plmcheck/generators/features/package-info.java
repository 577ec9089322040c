/**
 * The Python that a pass can get wrong, as small independent templates.
 * {@link dev.plmcheck.generators.grammar.Template} describes their notation.
 */
@NullMarked
package dev.plmcheck.generators.features;

import org.jspecify.annotations.NullMarked;
