/**
 * Futures as APPL has them: a read returns a proxy at once, which waits when its value is demanded.
 * That is another language than sequential Python, and checks of this pass show where.
 */
@NullMarked
package dev.plmcheck.pass.futures;

import org.jspecify.annotations.NullMarked;
