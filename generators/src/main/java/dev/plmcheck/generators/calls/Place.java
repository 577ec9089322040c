package dev.plmcheck.generators.calls;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A kind of parameter that points outside the tool, where even a made-up word could reach something real. */
enum Place {
    URL("urls?|uris?|href|links?|endpoints?|webhooks?|website|dsn", "uri.*|iri.*|url", "urls?|uris?"),
    HOST(
            "hosts?|hostnames?|domains?|ips?|addr|address(es)?|servers?|ports?|proxy",
            ".*hostname|ipv[46]",
            "host ?names?|ip address"),
    EMAIL("e?mails?|recipients?|cc|bcc|phones?", ".*email", "e-?mail address(es)?|phone numbers?"),
    PATH(
            "paths?|files?|filenames?|filepaths?|dirs?|dirname|director(y|ies)|folders?|cwd|workdir|root|repo|repository",
            ".*path",
            "paths?|file ?names?"),
    COMMAND("commands?|cmd|scripts?|shell|executable|argv|pids?", "shell", "shell commands?|process ids?");

    /** The folder that is made afresh for each trial, as calls and responses name it. */
    static final String SCRATCH = "${scratch}";

    private static final Pattern LOCATOR = Pattern.compile(
            "://|^\\s*[/~.]|\\\\|\\.\\.|\\w@\\w|\\w\\.[a-z]{2,}|\\d+(\\.\\d+){3}|::|localhost|^(file|mailto|data):",
            Pattern.CASE_INSENSITIVE);

    /** A last word that makes {@code file_type} or {@code email_subject} something other than a place. */
    private static final Pattern ASPECT =
            Pattern.compile(".* (ids?|types?|contents?|text|body|subject|format|size|count|mode|patterns?|title)");

    private static final Pattern END =
            Pattern.compile("(source|src|destination|dest|dst|target|from|to|input|output|location)s?");
    private static final Pattern HANDLES_PLACES = Pattern.compile(
            "\\b(?:(files?|director(?:y|ies)|folders?)|e?mails?|sms|fetch\\w*|downloads?|urls?|ping|hosts?)\\b");

    private final Pattern names;
    private final Pattern formats;
    private final Pattern descriptions;

    Place(String names, String formats, String descriptions) {
        this.names = Pattern.compile("\\b(" + names + ")\\b");
        this.formats = Pattern.compile(formats);
        this.descriptions = Pattern.compile("\\b(" + descriptions + ")\\b", Pattern.CASE_INSENSITIVE);
    }

    /** Judges by the format, then the name, then the description. */
    static Optional<Place> of(String parameter, Schema schema, Signature tool) {
        String name = Words.spaced(parameter);
        Optional<Place> formatted = first(
                place -> place.formats.matcher(schema.get("format").asText()).matches());
        if (formatted.isPresent() || ASPECT.matcher(name).matches()) {
            return formatted;
        }
        boolean numeric = schema.type().equals("integer") || schema.type().equals("number");
        if (numeric) {
            return name.matches("(.* )?(port|pid)s?") ? named(name) : Optional.empty();
        }
        // The first few words say what a parameter is; the rest may mention anything.
        String opening = schema.get("description").asText().replaceFirst("(?s)^((?:\\S+\\s+){6}).*", "$1");
        return named(name)
                .or(() -> first(place -> place.descriptions.matcher(opening).find()))
                .or(() -> END.matcher(name).matches() ? handledBy(tool) : Optional.empty());
    }

    static Optional<Place> named(String parameter) {
        String name = Words.spaced(parameter);
        return first(place -> place.names.matcher(name).find());
    }

    /** Whether the text looks like a place, wherever it is put. */
    static boolean isNamedBy(String text) {
        return LOCATOR.matcher(text).find();
    }

    static boolean isInScratch(String text) {
        return (text.equals(SCRATCH) || text.startsWith(SCRATCH + "/"))
                && text.matches("[^\\s\\\\]*")
                && !text.contains("..");
    }

    private static Optional<Place> handledBy(Signature tool) {
        Matcher handles = HANDLES_PLACES.matcher(Words.spaced(tool.tool() + " " + tool.description()));
        return handles.find() ? Optional.of(handles.group(1) == null ? URL : PATH) : Optional.empty();
    }

    private static Optional<Place> first(Predicate<Place> test) {
        return Arrays.stream(values()).filter(test).findFirst();
    }
}
