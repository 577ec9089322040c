/**
 * Makes calls to real tools, from their schemas, the user's samples and the values seen so far; and makes them smaller.
 * No call names a URL, host, path or command that the user didn't supply.
 */
@NullMarked
package dev.plmcheck.generators.calls;

import org.jspecify.annotations.NullMarked;
