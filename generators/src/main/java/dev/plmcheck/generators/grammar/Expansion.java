package dev.plmcheck.generators.grammar;

import dev.plmcheck.generators.grammar.Template.Part;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One use of a template: its arguments, and the names and choices that hold throughout it. */
final class Expansion {
    private final Builder builder;
    private final List<String> arguments;
    private final Map<String, String> bound = new LinkedHashMap<>();

    private Expansion(Builder builder, List<String> arguments) {
        this.builder = builder;
        this.arguments = arguments;
    }

    /** A template as a feature's code. */
    record Of(Template template) implements Feature.Code {
        @Override
        public String write(Builder builder, List<String> arguments) {
            Expansion expansion = new Expansion(builder, arguments);
            String text = expansion.text(template);
            expansion.bound.forEach((stem, name) -> {
                Kind kind = Kind.ofStem(stem);
                if (kind != null) {
                    builder.scope().offer(name, kind);
                }
            });
            return text;
        }
    }

    private String text(Template template) {
        builder.use(template.traits());
        StringBuilder text = new StringBuilder();
        for (Part part : template.parts()) {
            if (part instanceof Template.Text literal) {
                text.append(literal.text());
            } else {
                String filling = fill(part);
                text.append(filling.indexOf('\n') < 0 ? filling : filling.replace("\n", "\n" + margin(text)));
            }
        }
        return text.toString();
    }

    private static String margin(StringBuilder text) {
        String line = text.substring(text.lastIndexOf("\n") + 1);
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    private String fill(Part part) {
        if (part instanceof Template.Argument argument) {
            return arguments.get(argument.index());
        } else if (part instanceof Template.Fresh fresh) {
            return bound.computeIfAbsent(fresh.stem(), builder::fresh);
        } else if (part instanceof Template.Chosen chosen) {
            return bound.computeIfAbsent(chosen.name(), name -> builder.write(chosen.rule()));
        } else if (part instanceof Template.Inside inside) {
            return builder.inside(inside.blocks(), inside.alone(), () -> fill(inside.hole()));
        } else if (part instanceof Template.SetUp setUp) {
            builder.setUp(aside(setUp.template()));
            return "";
        } else if (part instanceof Template.Choice choice) {
            return text(choose(choice.alternatives()));
        }
        Template.Reference reference = (Template.Reference) part;
        List<String> given = new ArrayList<>();
        for (Template argument : reference.arguments()) {
            given.add(aside(argument));
        }
        return builder.write(reference.rule(), given);
    }

    /** Text that may end up anywhere, so later features must not count on what it binds. */
    private String aside(Template template) {
        int mark = builder.scope().mark();
        String text = text(template);
        builder.scope().forgetSince(mark);
        return text;
    }

    private Template choose(List<Template> alternatives) {
        int first = (int) (builder.dice().aimed() * alternatives.size());
        builder.dice().hit((double) first / alternatives.size(), 1.0 / alternatives.size());
        for (int i = 0; i < alternatives.size(); i++) {
            Template alternative = alternatives.get((first + i) % alternatives.size());
            if (builder.allows(alternative.traits())) {
                return alternative;
            }
        }
        throw new DeadEnd();
    }
}
