/**
 * ApplicativeDo: arranges a block's reads in a tree of sequence and parallel nodes, without reordering them.
 * Each round of the tree starts together, and so reaches a tool that accepts batches as one.
 */
@NullMarked
package dev.plmcheck.pass.ado;

import org.jspecify.annotations.NullMarked;
