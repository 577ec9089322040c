/**
 * Renders what a campaign found: as text, as JSON and as a page.
 * The terminal and JUnit show the same text.
 */
@NullMarked
package dev.plmcheck.report;

import org.jspecify.annotations.NullMarked;
