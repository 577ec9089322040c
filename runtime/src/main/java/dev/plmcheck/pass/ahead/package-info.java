/**
 * Looking ahead: a scout is a copy of the code to come, cut down to what decides its reads, which it starts.
 * It works on private copies of plain data, so it changes nothing and runs none of the program's code.
 */
@NullMarked
package dev.plmcheck.pass.ahead;

import org.jspecify.annotations.NullMarked;
