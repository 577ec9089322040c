package dev.plmcheck.generators;

import static dev.plmcheck.generators.SharedGuest.GUEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;

class ArbitraryTest {
    @Provide
    Arbitrary<Generated> programs() {
        return Programs.arbitrary();
    }

    @Property(tries = 200, seed = "1")
    void everyProgramIsPython(@ForAll("programs") Generated program) {
        assertThat(GUEST.parse(program.source()).body()).isNotEmpty();
    }

    @Property(tries = 10, seed = "1")
    void aProgramShrinksToTheSceneThatMatters(@ForAll long seed) {
        RandomGenerator<Generated> generator = Programs.arbitrary().generator(1);
        Optional<Shrinkable<Generated>> next =
                generator.stream(new Random(seed)).filter(ArbitraryTest::loops).findFirst();
        Generated smallest = next.orElseThrow().value();
        while (next.isPresent()) {
            smallest = next.get().value();
            next = next.get().shrink().filter(ArbitraryTest::loops).findFirst();
        }

        assertThat(smallest.source().lines()).hasSizeLessThan(12);
    }

    private static boolean loops(Shrinkable<Generated> program) {
        return program.value().source().contains("while ");
    }
}
