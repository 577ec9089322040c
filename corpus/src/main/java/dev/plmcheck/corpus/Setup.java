package dev.plmcheck.corpus;

import dev.plmcheck.syntax.Names;
import dev.plmcheck.text.BadInput;
import java.util.Optional;

/**
 * What the user has said about completing a program that does not run as it stands.
 *
 * @param entry a function to call at the end, by its name or as a whole call
 * @param discover whether to find its entry point and its tools, where nothing says what they are
 */
public record Setup(Optional<String> entry, Optional<Boolean> discover) {
    public static final Setup UNSAID = new Setup(Optional.empty(), Optional.empty());
    public static final Setup LITERAL = new Setup(Optional.empty(), Optional.of(false));

    /** Throws {@link BadInput} if the entry is neither a name nor a call. */
    public Setup {
        entry.filter(text -> !Names.isIdentifier(function(text))).ifPresent(text -> {
            throw new BadInput("the entry \"" + text + "\" must be a function's name, or a call such as solve(3)");
        });
    }

    /** The name of the function that an entry calls. */
    public static String function(String entry) {
        return entry.replaceFirst("\\(.*\\)$", "");
    }

    /** This, with whatever it leaves unsaid taken from {@code defaults}. */
    public Setup over(Setup defaults) {
        return new Setup(entry.or(defaults::entry), discover.or(defaults::discover));
    }
}
