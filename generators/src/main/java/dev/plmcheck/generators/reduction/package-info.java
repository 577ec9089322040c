/**
 * Makes a failing program smaller, one kind of step at a time.
 * Each step proposes trees; the search keeps those that still fail.
 */
@NullMarked
package dev.plmcheck.generators.reduction;

import org.jspecify.annotations.NullMarked;
