/**
 * The command line. Each command is one file of wiring, registered in {@link dev.plmcheck.cli.Main}.
 * A command returns a {@code Status}, and throws {@link dev.plmcheck.text.BadInput} for the user's mistakes.
 */
@NullMarked
package dev.plmcheck.cli;

import org.jspecify.annotations.NullMarked;
