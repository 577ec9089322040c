package dev.plmcheck.generators.grammar;

import dev.plmcheck.generators.grammar.Template.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Named rules, each a weighted list of features. A rule's first feature is its simplest, which shrinking ends at. */
public final class Grammar {
    private static final Template EMPTY = TemplateParser.parse("");

    private final Map<String, List<Feature>> rules = new HashMap<>();
    private final List<Feature> features = new ArrayList<>();
    private final Set<String> details = new HashSet<>();
    private final long[] needs;

    /** Each chapter adds its rules; after that the grammar never changes. */
    public Grammar(List<Consumer<Grammar>> chapters) {
        chapters.forEach(chapter -> chapter.accept(this));
        needs = new long[features.size()];
        Map<String, Long> common = new HashMap<>();
        rules.keySet().forEach(rule -> needs(rule, common));
    }

    /** Adds features to a rule. */
    public final class Rule {
        private final String name;

        private Rule(String name) {
            this.name = name;
        }

        /** A template, with any traits that its syntax does not show. */
        public Rule add(String feature, double weight, String text, Trait... traits) {
            Template template = TemplateParser.parse(text);
            return add(feature, weight, template, template.traits() | Trait.mask(traits));
        }

        /** A template that has these traits whatever it looks like. */
        public Rule addExactly(String feature, double weight, String text, Trait... traits) {
            return add(feature, weight, new Template(TemplateParser.parse(text).parts(), 0), Trait.mask(traits));
        }

        public Rule add(String feature, double weight, Feature.Code code, Trait... traits) {
            return register(feature, weight, Trait.mask(traits), EMPTY, code);
        }

        private Rule add(String feature, double weight, Template template, long traits) {
            return register(feature, weight, traits, template, new Expansion.Of(template));
        }

        private Rule register(String feature, double weight, long traits, Template template, Feature.Code code) {
            Feature added = new Feature(features.size(), name + "/" + feature, weight, traits, template, code);
            features.add(added);
            rules.computeIfAbsent(name, rule -> new ArrayList<>()).add(added);
            return this;
        }
    }

    public Rule rule(String name) {
        return new Rule(name);
    }

    /** A rule for what surrounds a scene's hazard. Its features are drawn freely, and only the hazards are spread evenly. */
    public Rule detail(String name) {
        details.add(name);
        return new Rule(name);
    }

    boolean isDetail(String rule) {
        return details.contains(rule);
    }

    public List<Feature> features() {
        return Collections.unmodifiableList(features);
    }

    /** The features of this one's rule, itself included. */
    public List<Feature> rivals(Feature feature) {
        return features(feature.name().substring(0, feature.name().indexOf('/')));
    }

    List<Feature> features(String rule) {
        List<Feature> found = rules.get(rule);
        if (found == null) {
            throw new IllegalArgumentException("No rule is named " + rule);
        }
        return found;
    }

    /** The traits that a feature has however its holes are filled. */
    public long needs(Feature feature) {
        return needs[feature.id()];
    }

    private long needs(String rule, Map<String, Long> common) {
        Long known = common.putIfAbsent(rule, 0L);
        if (known != null) {
            return known;
        }
        long shared = ~Trait.PLACES;
        for (Feature feature : features(rule)) {
            needs[feature.id()] = feature.traits() | needs(feature.template(), common);
            shared &= needs[feature.id()];
        }
        common.put(rule, shared);
        return shared;
    }

    private long needs(Template template, Map<String, Long> common) {
        long all = template.traits();
        for (Part part : template.parts()) {
            all |= needs(part, common);
        }
        return all;
    }

    private long needs(Part part, Map<String, Long> common) {
        if (part instanceof Template.Inside inside) {
            return needs(inside.hole(), common);
        } else if (part instanceof Template.SetUp setUp) {
            return needs(setUp.template(), common);
        } else if (part instanceof Template.Chosen chosen) {
            return needs(chosen.rule(), common);
        } else if (part instanceof Template.Reference reference) {
            long all = needs(reference.rule(), common);
            for (Template argument : reference.arguments()) {
                all |= needs(argument, common);
            }
            return all;
        } else if (part instanceof Template.Choice choice) {
            long shared = -1;
            for (Template alternative : choice.alternatives()) {
                shared &= needs(alternative, common);
            }
            return shared;
        }
        return 0;
    }
}
