package dev.plmcheck.guest;

import java.time.Duration;

/** What one run may use. {@code characters} counts its output and its requests together. */
public record Limits(Duration cpu, int calls, long characters) {
    /** For a program as it was written. */
    public static final Limits PLAIN = new Limits(Duration.ofSeconds(10), 100_000, 32 << 20);

    public Limits withCpu(Duration other) {
        return new Limits(other, calls, characters);
    }

    /** Why a run was stopped, if it was for its time. */
    public String cpuExceeded() {
        return "used over " + cpu.toSeconds() + " s of CPU time";
    }

    /** For the rewrite of a program whose plain run took {@code plainCpu}: {@code slack}, and twenty times that. */
    public static Limits forRewrite(Duration plainCpu, Duration slack) {
        return new Limits(plainCpu.multipliedBy(20).plus(slack), 5 * PLAIN.calls, 5 * PLAIN.characters);
    }
}
