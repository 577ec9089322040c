/**
 * Split-phase calls: each read becomes a submit and a materialize, which move apart.
 * Nothing is checked at run time, so only what is proved here moves.
 */
@NullMarked
package dev.plmcheck.pass.split;

import org.jspecify.annotations.NullMarked;
