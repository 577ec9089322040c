package dev.plmcheck.guest;

/**
 * An error, as the program was about to handle it or die of it.
 *
 * @param description its type, arguments, cause and context, and the original line of each of the program's frames
 * @param line the original line of the innermost of those frames
 * @param state the module variables at that moment
 * @param first whether it is a tool's error that no handler had seen before
 */
public record Raised(String type, String description, int line, State state, boolean first) {}
