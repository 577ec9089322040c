package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Vocabulary;
import dev.plmcheck.generators.reduction.Provided;
import dev.plmcheck.syntax.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names in a pass's source and in its rewrites, scored by how likely the pass is to trip over them. */
record Identifiers(Map<String, Double> variables, Map<String, Double> keywords) {
    private static final Pattern WORD = Pattern.compile("(?<![\\w.])([A-Za-z_]\\w*)(\\{|%[ds]|[\"']\\s*\\+)?");
    private static final Pattern PARAMETERS = Pattern.compile("(?:def \\w+\\(|lambda )([^:\n]*)");
    private static final Pattern NUMBERED = Pattern.compile("(.*\\D)\\d+");

    /** A pass may number its names by line, and a program that needs a late line cannot be made short. */
    private static final int NUMBERS = 4;

    /** Names that features use for their own ends, or that mean something to the oracle or the tools. */
    private static final Set<String> TAKEN =
            Set.of("log", "note", "result", "value", "self", "args", "error", "a", "b");

    static Identifiers of(String passSource) {
        Map<String, Double> variables = new HashMap<>();
        Map<String, Double> keywords = new HashMap<>();
        for (Matcher word = WORD.matcher(passSource); word.find(); ) {
            String name = word.group(1);
            boolean quoted = word.start() > 0 && "\"'".indexOf(passSource.charAt(word.start() - 1)) >= 0;
            double score = (quoted ? 0.2 : 0.01) * (name.startsWith("_") ? 4 : 1);
            if (quoted && word.group(2) != null) {
                number(name, 0.9, variables);
            } else if (!Provided.isBuiltin(name)) {
                variables.merge(name, score, Math::max);
            }
            keywords.merge(name, 0.01, Math::max);
        }
        for (Matcher parameters = PARAMETERS.matcher(passSource); parameters.find(); ) {
            // A function that forwards keywords is the one that they can collide with.
            double score = parameters.group(1).contains("**") ? 1 : 0.1;
            for (String name : parameters.group(1).split("\\W+", -1)) {
                keywords.merge(name, score, Math::max);
            }
        }
        return new Identifiers(variables, keywords);
    }

    Identifiers plus(List<Trial> trials) {
        Map<String, Double> more = new HashMap<>(variables);
        Map<String, Double> moreKeywords = new HashMap<>(keywords);
        for (Trial trial : trials) {
            if (trial.changed()) {
                Set<String> introduced = Names.identifiers(trial.rewritten());
                introduced.removeAll(Names.identifiers(trial.tree()));
                Set<String> variable = Names.variables(trial.rewritten());
                for (String name : introduced) {
                    moreKeywords.merge(name, 0.2, Math::max);
                    if (variable.contains(name)) {
                        introduce(name, more);
                    }
                }
            }
        }
        return new Identifiers(more, moreKeywords);
    }

    private static void introduce(String name, Map<String, Double> scores) {
        Matcher numbered = NUMBERED.matcher(name);
        if (numbered.matches()) {
            number(numbered.group(1), 0.01, scores);
        }
        if (!numbered.matches() || name.length() == numbered.group(1).length() + 1) {
            scores.merge(name, 1.0, Double::sum);
        }
    }

    private static void number(String stem, double score, Map<String, Double> scores) {
        for (int i = 0; i < NUMBERS; i++) {
            scores.merge(stem + i, score, Double::sum);
        }
    }

    Vocabulary vocabulary() {
        return new Vocabulary(
                best(variables, name -> !Provided.has(name) && !TAKEN.contains(name)),
                best(keywords, name -> !name.equals("value")),
                best(variables, name -> Provided.isBuiltin(name) || name.equals("ToolError")));
    }

    /** The higher-scored names: all that are close to the best, and a few of the rest. */
    private static List<String> best(Map<String, Double> scores, Predicate<String> fits) {
        List<Map.Entry<String, Double>> ranked = scores.entrySet().stream()
                .filter(entry -> isPlain(entry.getKey()) && fits.test(entry.getKey()))
                .sorted(Map.Entry.<String, Double>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .toList();
        long likely = ranked.stream().filter(entry -> entry.getValue() >= 0.2).count();
        return ranked.stream().limit(2 * likely + 4).map(Map.Entry::getKey).toList();
    }

    private static boolean isPlain(String name) {
        return Names.isIdentifier(name)
                && !name.startsWith("__host_")
                && !(name.startsWith("__") && name.endsWith("__"));
    }
}
