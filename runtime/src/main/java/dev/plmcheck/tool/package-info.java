/**
 * What programs call: the tool interface, requests and responses.
 * The standard tools and the scripted tools of case files are here too.
 */
@NullMarked
package dev.plmcheck.tool;

import org.jspecify.annotations.NullMarked;
