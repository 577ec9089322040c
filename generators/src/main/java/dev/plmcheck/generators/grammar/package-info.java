/**
 * Python templates with holes, and the builder that fills them with what is in scope.
 * It knows no particular feature: those are in {@code dev.plmcheck.generators.features}.
 */
@NullMarked
package dev.plmcheck.generators.grammar;

import org.jspecify.annotations.NullMarked;
