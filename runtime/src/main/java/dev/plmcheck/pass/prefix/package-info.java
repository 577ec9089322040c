/**
 * Prefix streaming: reads start from a program's opening statements while the rest is still arriving.
 * No Python runs early, and the finished program claims those reads from the same future table.
 */
@NullMarked
package dev.plmcheck.pass.prefix;

import org.jspecify.annotations.NullMarked;
