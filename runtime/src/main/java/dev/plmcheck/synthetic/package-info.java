/**
 * Tools that are known only by a schema.
 * Their responses are made up from a seed, and keep the promise of the tool's effect.
 */
@NullMarked
package dev.plmcheck.synthetic;

import org.jspecify.annotations.NullMarked;
