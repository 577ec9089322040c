package dev.plmcheck.pass;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AdoTest {
    private static final String TWO_CHAINS = """
            a = echo("a")
            b = echo([a])
            c = echo("c")
            d = echo([c])
            result = echo([a, d])
            """;

    private static final class Echo implements Tool {
        final List<Integer> trips = new CopyOnWriteArrayList<>();

        @Override
        public String name() {
            return "echo";
        }

        @Override
        public Effect effect() {
            return Effect.SNAPSHOT;
        }

        @Override
        public int batchSize() {
            return 3;
        }

        @Override
        public JsonNode call(Request request) {
            trips.add(1);
            return request.argument(0, "value");
        }

        @Override
        public List<Response> callAll(List<Request> requests) {
            trips.add(requests.size());
            return requests.stream()
                    .<Response>map(request -> new Response.Value(request.argument(0, "value")))
                    .toList();
        }
    }

    @Test
    void theOptimalTreeSavesARoundAndARoundTrip() {
        assertThat(Bench.of("ado-greedy").millis(TWO_CHAINS)).isEqualTo(400);
        assertThat(Bench.of("ado").millis(TWO_CHAINS)).isEqualTo(300);
        assertThat(Bench.of("ado-greedy").run(TWO_CHAINS).trace().roundTrips()).isEqualTo(4);
        assertThat(Bench.of("ado").run(TWO_CHAINS).trace().roundTrips()).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void eachRoundReachesTheToolAsOneBatch(Toolbox.Clock clock) {
        Echo echo = new Echo();

        Run run = Bench.of("ado").with(Toolbox.of(clock, List.of(echo))).run(TWO_CHAINS);

        assertThat(((Outcome.Ended) run.outcome()).result()).hasToString("[\"a\",[\"c\"]]");
        assertThat(echo.trips).containsExactly(2, 2, 1);
    }

    @Test
    void aRoundLargerThanTheToolAcceptsIsSeveralBatches() {
        Echo echo = new Echo();

        Bench.of("ado")
                .with(Toolbox.of(Toolbox.Clock.VIRTUAL, List.of(echo)))
                .run("echo(1); echo(2); echo(3); echo(4); echo(5)");

        assertThat(echo.trips).containsExactly(3, 2);
    }
}
