package dev.plmcheck.generators.grammar;

import dev.plmcheck.generators.grammar.Template.Block;
import dev.plmcheck.generators.grammar.Template.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the notation that {@link Template} describes. */
final class TemplateParser {
    private static final String SET_UP = "\n---\n";
    private static final int INDENT = 4;

    private final List<Part> parts = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();
    private long traits;
    private String line = "";
    private int position;

    private TemplateParser() {}

    static Template parse(String text) {
        TemplateParser parser = new TemplateParser();
        int divider = text.indexOf(SET_UP);
        if (divider >= 0) {
            parser.parts.add(new Template.SetUp(parse(text.substring(0, divider))));
        }
        String body = divider < 0 ? text : text.substring(divider + SET_UP.length());
        int start = 0;
        for (int end = body.indexOf('\n'); end >= 0 && end + 1 < body.length(); end = body.indexOf('\n', start)) {
            parser.line(body.substring(start, end));
            parser.parts.add(new Template.Text("\n"));
            start = end + 1;
        }
        parser.line(body.substring(start, body.length() - (body.endsWith("\n") ? 1 : 0)));
        return new Template(List.copyOf(parser.parts), parser.traits);
    }

    private void line(String text) {
        line = text;
        int margin = text.length() - text.stripLeading().length();
        while (blocks.size() > margin / INDENT) {
            blocks.remove(blocks.size() - 1);
        }
        StringBuilder skeleton = new StringBuilder();
        for (position = 0; position < text.length(); ) {
            int start = position;
            if (isHole(start)) {
                Part hole = text.charAt(position++) == '$' ? variable() : reference();
                boolean expands = hole instanceof Template.Reference || hole instanceof Template.Choice;
                boolean alone = start == margin && position == text.length();
                parts.add(expands && !blocks.isEmpty() ? new Template.Inside(List.copyOf(blocks), alone, hole) : hole);
                skeleton.append('_');
            } else {
                while (position < text.length() && !isHole(position)) {
                    position++;
                }
                parts.add(new Template.Text(text.substring(start, position)));
                skeleton.append(text, start, position);
            }
        }
        traits |= Lexicon.traits(skeleton.toString());
        if (text.endsWith(":")) {
            blocks.add(block(text.strip()));
        }
    }

    private boolean isHole(int index) {
        return line.charAt(index) == '$' || line.charAt(index) == '#';
    }

    private static Block block(String header) {
        if (header.startsWith("def ") || header.startsWith("async def ")) {
            return Block.FUNCTION;
        } else if (header.startsWith("for ") || header.startsWith("while ")) {
            return Block.LOOP;
        }
        return header.startsWith("class ") ? Block.CLASS : Block.PLAIN;
    }

    private Part variable() {
        if (Character.isDigit(line.charAt(position))) {
            return new Template.Argument(line.charAt(position++) - '1');
        }
        String name = word();
        if (Character.isLowerCase(name.charAt(0))) {
            return new Template.Fresh(name);
        }
        String rule = name.substring(0, name.length() - (Character.isDigit(name.charAt(name.length() - 1)) ? 1 : 0));
        return new Template.Chosen(name, rule.toLowerCase(Locale.ROOT));
    }

    private Part reference() {
        String rule = word();
        List<Template> arguments = new ArrayList<>();
        if (position < line.length() && line.charAt(position) == '(') {
            int start = ++position;
            for (int depth = 0; depth >= 0; position++) {
                char c = line.charAt(position);
                depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
                if (depth < 0 || (depth == 0 && c == '|')) {
                    arguments.add(parse(line.substring(start, position)));
                    start = position + 1;
                }
            }
        }
        return rule.isEmpty() ? new Template.Choice(arguments) : new Template.Reference(rule, arguments);
    }

    private String word() {
        int start = position;
        while (position < line.length() && Lexicon.isWordPart(line.charAt(position))) {
            position++;
        }
        return line.substring(start, position);
    }
}
