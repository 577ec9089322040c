/**
 * Decides whether a program and its rewrite agree: facets, worlds and the facts of a difference.
 * It knows nothing of where programs come from, or of any particular pass.
 */
@NullMarked
package dev.plmcheck.oracle;

import org.jspecify.annotations.NullMarked;
