/**
 * Judges a tool's claims on a given call sequence.
 * A tool is blamed only for what happens again with the call, and never without it.
 */
@NullMarked
package dev.plmcheck.oracle.claims;

import org.jspecify.annotations.NullMarked;
