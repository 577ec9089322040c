/**
 * What every built-in pass needs to know of a program: which calls reach tools, and what each statement may change.
 * Each answer errs on the side of knowing less.
 */
@NullMarked
package dev.plmcheck.pass.analysis;

import org.jspecify.annotations.NullMarked;
