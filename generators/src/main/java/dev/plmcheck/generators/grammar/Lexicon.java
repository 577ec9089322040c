package dev.plmcheck.generators.grammar;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;

/** Reads syntactic traits off a line of Python, so that no feature has to list its own. It errs toward too many. */
final class Lexicon {
    private static final Map<String, Trait> WORDS = Map.ofEntries(
            entry("try", Trait.TRY),
            entry("finally", Trait.FINALLY),
            entry("while", Trait.WHILE),
            entry("break", Trait.JUMP),
            entry("continue", Trait.JUMP),
            entry("with", Trait.WITH),
            entry("match", Trait.MATCH),
            entry("def", Trait.DEF),
            entry("class", Trait.CLASS),
            entry("lambda", Trait.LAMBDA),
            entry("yield", Trait.YIELD),
            entry("async", Trait.ASYNC),
            entry("global", Trait.GLOBAL),
            entry("nonlocal", Trait.GLOBAL),
            entry("del", Trait.DEL),
            entry("import", Trait.IMPORT),
            entry("raise", Trait.RAISE),
            entry("assert", Trait.ASSERT),
            entry("pass", Trait.PASS),
            entry("and", Trait.SHORT_CIRCUIT),
            entry("or", Trait.SHORT_CIRCUIT),
            entry("not", Trait.OPERATOR),
            entry("iter", Trait.LIVE_OBJECT),
            entry("map", Trait.LIVE_OBJECT),
            entry("type", Trait.LIVE_OBJECT),
            entry("print", Trait.PRINT));
    private static final Set<String> NO_CALL = Set.of("print", "tool");

    private final String line;
    private final boolean header;
    private final StringBuilder brackets = new StringBuilder();
    private long traits;
    private boolean assigned;

    private Lexicon(String line) {
        this.line = line;
        header = line.endsWith(":");
    }

    static long traits(String line) {
        Lexicon lexicon = new Lexicon(line.strip());
        for (int i = 0; i < lexicon.line.length(); ) {
            i = lexicon.token(i);
        }
        return lexicon.traits;
    }

    static boolean isWordPart(char c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    private int token(int start) {
        char c = line.charAt(start);
        if (c == '\'' || c == '"') {
            add(at(start - 1) == 'f', Trait.F_STRING);
            int close = line.indexOf(c, start + 1);
            return close < 0 ? line.length() : close + 1;
        } else if (!isWordPart(c)) {
            symbol(c, start);
            return start + 1;
        }
        int end = start;
        while (isWordPart(at(end))) {
            end++;
        }
        word(line.substring(start, end), start, end);
        return end;
    }

    private void word(String word, int start, int end) {
        Trait known = WORDS.get(word);
        traits |= known == null ? 0 : known.bit();
        boolean leads = header && start == 0;
        add(word.equals("if"), leads ? Trait.IF : Trait.CONDITIONAL);
        add(word.equals("for"), header && brackets.isEmpty() ? Trait.FOR : Trait.COMPREHENSION);
        add(word.equals("for") && brackets.toString().endsWith("("), Trait.LIVE_OBJECT);
        add(start == 0 && !header && at(end) == ':' && !word.equals("lambda"), Trait.ANNOTATED);
        if (at(start - 1) == '.' && !Character.isDigit(word.charAt(0))) {
            add(true, at(end) == '(' ? Trait.METHOD : Trait.ATTRIBUTE);
        } else {
            add(at(end) == '(' && !NO_CALL.contains(word) && !line.startsWith("def " + word), Trait.CALL);
        }
    }

    private void symbol(char c, int i) {
        char before = at(i - 1);
        boolean follows = isWordPart(before) || before == ')' || before == ']';
        switch (c) {
            case '(' -> {
                add(before == ')' || before == ']', Trait.CALL);
                brackets.append(c);
            }
            case '[', '{' -> {
                add(true, follows ? Trait.SUBSCRIPT : Trait.DISPLAY);
                brackets.append(c);
            }
            case ')', ']', '}' -> brackets.setLength(Math.max(0, brackets.length() - 1));
            case '@' -> add(i == 0, Trait.DECORATOR);
            case '*' -> add(true, at(i + 1) == ' ' || at(i + 1) == '=' ? Trait.OPERATOR : Trait.STAR);
            case '+', '-', '/', '%', '<', '>' -> add(true, Trait.OPERATOR);
            case '=' -> equalsSign(before, i);
            default -> {}
        }
    }

    private void equalsSign(char before, int i) {
        add(before == ':', Trait.WALRUS);
        boolean augments = "+-*/|".indexOf(before) >= 0;
        add(augments, Trait.AUGMENTED);
        if (brackets.isEmpty() && (augments || before == ' ') && at(i + 1) == ' ') {
            String target = line.substring(0, i);
            add(assigned || target.contains(","), Trait.UNPACKING);
            add(target.contains("[") || target.contains("."), Trait.ITEM_STORE);
            assigned = true;
        }
    }

    private void add(boolean present, Trait trait) {
        traits |= present ? trait.bit() : 0;
    }

    private char at(int i) {
        return i >= 0 && i < line.length() ? line.charAt(i) : ' ';
    }
}
