package dev.plmcheck.certify;

import dev.plmcheck.text.JsonField;
import java.time.Duration;

/**
 * How hard to look.
 *
 * @param trials the most trials in one search of a claim
 * @param perClaim the time after which a search ends, once it has made its first few trials
 * @param settle the longest wait for a clock to tick, or for an effect to come late
 * @param programs how many programs to run over the certified tools
 */
public record Effort(
        int trials, Duration perClaim, Duration settle, int programs, Duration callTimeout, Duration startTimeout) {
    public static final Effort DEFAULT = new Effort(
            40, Duration.ofMillis(250), Duration.ofMillis(1100), 8, Duration.ofSeconds(10), Duration.ofSeconds(30));

    public Effort withPrograms(int count) {
        return new Effort(trials, perClaim, settle, count, callTimeout, startTimeout);
    }

    static Effort read(JsonField root) {
        return new Effort(
                root.find("trials").map(Effort::positive).orElse(DEFAULT.trials),
                root.find("claimMs")
                        .map(field -> Duration.ofMillis(field.count()))
                        .orElse(DEFAULT.perClaim),
                root.find("settleMs")
                        .map(field -> Duration.ofMillis(field.count()))
                        .orElse(DEFAULT.settle),
                root.find("programs").map(JsonField::count).orElse(DEFAULT.programs),
                root.find("timeoutSeconds")
                        .map(field -> Duration.ofSeconds(positive(field)))
                        .orElse(DEFAULT.callTimeout),
                root.find("startSeconds")
                        .map(field -> Duration.ofSeconds(positive(field)))
                        .orElse(DEFAULT.startTimeout));
    }

    private static int positive(JsonField field) {
        if (field.count() == 0) {
            throw field.fault("this must be 1 or more");
        }
        return field.count();
    }
}
