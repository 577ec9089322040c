/**
 * Reads from a program that an agent wrote what it needs in order to run.
 * That is its entry point, the tools that it calls, and the shape of what it expects from each.
 */
@NullMarked
package dev.plmcheck.adoption;

import org.jspecify.annotations.NullMarked;
