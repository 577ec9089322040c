/**
 * The files that users bring and the ones we leave.
 * Whatever is wrong with one becomes a {@link dev.plmcheck.text.BadInput}.
 */
@NullMarked
package dev.plmcheck.text;

import org.jspecify.annotations.NullMarked;
