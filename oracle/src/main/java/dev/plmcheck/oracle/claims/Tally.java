package dev.plmcheck.oracle.claims;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * How much a run added to what the probes show: mentions of its own names, and the sum of each numeric field. Two runs
 * can be compared by this even when they didn't start from the same state.
 */
final class Tally {
    static final String MARK = ", growth in ";

    private Tally() {}

    static Map<Spot, String> between(View before, View after, Set<String> names) {
        Map<Spot, BigDecimal> growth = new LinkedHashMap<>();
        count(after, names, (spot, amount) -> growth.merge(spot, amount, BigDecimal::add));
        count(before, names, (spot, amount) -> growth.merge(spot, amount.negate(), BigDecimal::add));
        Map<Spot, String> tally = new LinkedHashMap<>();
        growth.forEach((spot, amount) -> {
            BigDecimal rounded = amount.setScale(6, RoundingMode.HALF_EVEN).stripTrailingZeros();
            if (rounded.signum() != 0) {
                tally.put(spot, rounded.toPlainString());
            }
        });
        return tally;
    }

    private static void count(View view, Set<String> names, BiConsumer<Spot, BigDecimal> counter) {
        view.leaves().forEach((spot, text) -> {
            for (String word : Aliases.words(spot.path() + " " + text)) {
                if (names.contains(word)) {
                    counter.accept(new Spot(spot.tool(), spot.source(), MARK + "mentions of " + word), BigDecimal.ONE);
                }
            }
            String number = text.replaceFirst("^[^\\d-]*(-?\\d{1,15}(\\.\\d{1,20})?)\\D*$", "$1");
            if (number.matches("-?\\d{1,15}(\\.\\d{1,20})?")) {
                String field = spot.kind().path();
                counter.accept(
                        new Spot(spot.tool(), spot.source(), MARK + (field.isEmpty() ? "its value" : field)),
                        new BigDecimal(number));
            }
        });
    }
}
