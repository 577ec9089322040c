/**
 * Puts tools' claims to the test, and writes down the evidence as a certificate.
 * It joins the call generator to the judges, and gives certified tools to programs.
 */
@NullMarked
package dev.plmcheck.certify;

import org.jspecify.annotations.NullMarked;
