/**
 * The one loop behind every front: load or generate, rewrite, compare, reduce.
 * It yields data, which the reports render.
 */
@NullMarked
package dev.plmcheck.campaign;

import org.jspecify.annotations.NullMarked;
