/**
 * Runs users' programs in a child JVM, where a memory bomb or a stuck loop can be killed.
 * The host, and so the tools, stay in the parent.
 */
@NullMarked
package dev.plmcheck.isolation;

import org.jspecify.annotations.NullMarked;
