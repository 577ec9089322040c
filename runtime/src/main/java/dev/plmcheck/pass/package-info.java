/**
 * Passes: rewrites of a program's syntax tree that start its tool calls early.
 * They see the tree and the tools' effects, and never the guest.
 */
@NullMarked
package dev.plmcheck.pass;

import org.jspecify.annotations.NullMarked;
