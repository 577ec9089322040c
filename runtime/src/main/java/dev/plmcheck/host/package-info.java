/**
 * The host's side of one run: the future table, the clock and the world.
 * It knows requests and handles, and nothing of Python.
 */
@NullMarked
package dev.plmcheck.host;

import org.jspecify.annotations.NullMarked;
