package dev.plmcheck.guest;

import java.util.regex.Pattern;

/** Takes out of a program's text what says nothing about its behaviour. */
public final class Noise {
    private static final Pattern ADDRESS = Pattern.compile(" at 0x[0-9a-f]+>");

    /** Python names the callee when a call's arguments will not unpack, and a rewrite has another callee. */
    private static final Pattern CALLEE = Pattern.compile(
            "(?<![\\w.<>])[\\w.<>]++\\(\\) (argument after \\*|got multiple values for keyword|keywords must be)");

    private Noise() {}

    public static String without(String text) {
        String placeless = text.contains(" at 0x") ? ADDRESS.matcher(text).replaceAll(">") : text;
        return placeless.contains("() ") ? CALLEE.matcher(placeless).replaceAll("$1") : placeless;
    }
}
