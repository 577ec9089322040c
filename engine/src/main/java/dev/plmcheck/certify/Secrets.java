package dev.plmcheck.certify;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What the server was trusted with. It is hidden in everything that comes back, before anything else sees it. */
final class Secrets {
    private static final String HIDDEN = "<secret>";
    private static final int SHORTEST = 4;
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)key(?!board|map)|token|secret|passw|(?<![a-z])(pass|pat|auth|dsn)(?![a-z])|credential|cookie|authoriz");
    /** A plain word, a number or a path: hiding these would garble the tools' answers. */
    private static final Pattern ORDINARY = Pattern.compile(".{0,7}|[a-z]{1,11}|[/.~].*|[A-Za-z]:\\\\.*");

    private static final Pattern EMBEDDED = Pattern.compile("://[^/:@]*:([^/@]+)@|([\\w-]+)=([^&\\s]+)");

    /** Longest first, so that no secret is broken up by one inside it. */
    private final Set<String> values =
            new TreeSet<>(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** @param inherited the environment that a server inherits, of which only what is named like a secret is one */
    Secrets(Map<String, String> inherited) {
        inherited.forEach((name, value) -> {
            if (SECRET_NAME.matcher(name).find() && !ORDINARY.matcher(value).matches()) {
                add(value);
            }
            EMBEDDED.matcher(value)
                    .results()
                    .map(match -> match.group(1))
                    .filter(Objects::nonNull)
                    .forEach(this::add);
        });
    }

    void addVariable(String name, String value) {
        boolean flag = value.matches("(?i)true|false|none");
        if (!flag
                && (SECRET_NAME.matcher(name).find() || !ORDINARY.matcher(value).matches())) {
            add(value);
        }
        addCommand(List.of(value));
    }

    void addHeader(String name, String value) {
        if (!name.matches("(?i)accept.*|content-type|user-agent")) {
            addVariable(name, value);
            // The token of "Bearer ...".
            addVariable(name, value.substring(value.indexOf(' ') + 1));
        }
    }

    /** Finds {@code --token X}, {@code key=X} and passwords in URLs. */
    void addCommand(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            if (i > 0
                    && words.get(i - 1).matches("--[\\w-]+")
                    && SECRET_NAME.matcher(words.get(i - 1)).find()) {
                add(words.get(i));
            }
            EMBEDDED.matcher(words.get(i))
                    .results()
                    .filter(match -> match.group(1) != null
                            || SECRET_NAME.matcher(match.group(2)).find())
                    .forEach(match -> add(match.group(match.group(1) != null ? 1 : 3)));
        }
    }

    String hide(String text) {
        String hidden = text;
        for (String value : values) {
            hidden = hidden.replace(value, HIDDEN);
        }
        return hidden;
    }

    /** With the spellings that it would have in JSON, in a URL and in Base64. */
    private void add(String value) {
        if (value.length() >= SHORTEST) {
            String quoted = TextNode.valueOf(value).toString();
            values.addAll(List.of(
                    value,
                    quoted.substring(1, quoted.length() - 1),
                    URLEncoder.encode(value, UTF_8),
                    Base64.getEncoder().encodeToString(value.getBytes(UTF_8))));
            value.lines().filter(line -> line.length() >= 16).forEach(values::add);
        }
    }
}
