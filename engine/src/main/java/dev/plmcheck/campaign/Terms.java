package dev.plmcheck.campaign;

import dev.plmcheck.guest.Blur;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.outside.OutsideRuntime;
import dev.plmcheck.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What can be asked of one pass, given what it gives back and what the user wants compared.
 *
 * @param avoided the features that no generated program may have
 * @param notes what a report must say of all this
 */
record Terms(Set<Facet> ignored, Set<Blur> blurs, Set<String> avoided, List<String> notes) {
    private static final Pattern ASSIGNED = Pattern.compile("(?m)^(\\w+) = ");

    static Terms of(Rewriter rewriter, Settings settings) {
        Terms terms = new Terms(
                new HashSet<>(settings.ignored()), EnumSet.noneOf(Blur.class), new HashSet<>(), new ArrayList<>());
        if (settings.onlyResult()) {
            terms.blurs.add(Blur.NAMES);
            terms.notes.add("of the variables, only result was compared");
        }
        if (rewriter.product() == Rewriter.Product.SOURCE) {
            terms.blurs.add(Blur.LINES);
            terms.avoided.add("line-numbers");
            terms.notes.add(
                    "no line map: errors were compared by what had happened before them, and no program that reads its own line numbers was checked");
        }
        if (rewriter instanceof OutsideRuntime runtime) {
            runtime.unreportedFacets().forEach(name -> terms.ignored.add(Quantities.facet("facets", name)));
            terms.avoided.addAll(runtime.unsupportedFeatures());
            String compared = EnumSet.allOf(Facet.class).stream()
                    .filter(facet -> !terms.ignored.contains(facet))
                    .map(Facet::toString)
                    .collect(Collectors.joining(", "));
            String unreported = String.join(", ", runtime.unreportedFacets());
            terms.notes.add("facets compared: " + compared
                    + (unreported.isEmpty() ? "" : "; the runtime does not report " + unreported));
        }
        return terms;
    }

    /** A generated program leaves its work in variables. If only {@code result} is compared, that has to gather them. */
    String observable(String source) {
        if (!blurs.contains(Blur.NAMES)) {
            return source;
        }
        return ASSIGNED.matcher(source)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .filter(name -> !source.contains("del " + name))
                .collect(Collectors.joining(", ", source + "result = [", "]\n"));
    }
}
