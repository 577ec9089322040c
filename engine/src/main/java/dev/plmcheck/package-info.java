/**
 * What users write tests with: the {@link dev.plmcheck.PlmCheck} annotation and {@link dev.plmcheck.PlmAssertions}.
 * A pass in Java implements {@link dev.plmcheck.pass.Pass}.
 */
@NullMarked
package dev.plmcheck;

import org.jspecify.annotations.NullMarked;
