/**
 * Somebody else's runtime, in a process of its own, with its own pass and future table.
 * It calls back for tools, so that plmcheck's worlds and oracle apply to it.
 */
@NullMarked
package dev.plmcheck.outside;

import org.jspecify.annotations.NullMarked;
