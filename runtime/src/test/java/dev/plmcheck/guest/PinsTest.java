package dev.plmcheck.guest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.host.World;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Toolbox;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class PinsTest {
    private static final Guest GUEST = new Guest();
    private static final String UNSTEADY = """
            import datetime, os, random, secrets, time, uuid
            result = [
                str(uuid.uuid4()), random.random(), random.Random().random(), secrets.token_hex(4), str(uuid.uuid1()),
                str(datetime.datetime.now()), time.time(), time.strftime("%c"), list({"b", "a", 3}), os.getenv("SEEN"),
            ]
            random.seed(5)
            time.sleep(3600)
            os.environ.update(SEEN="yes")
            """;

    @AfterAll
    static void close() {
        GUEST.close();
    }

    private static Outcome.Ended run(String source) {
        Code code = Code.toInspect(GUEST.parse(source), Map.of());
        assertThat(code.tame()).as("it shares the warm context").isTrue();
        Outcome.Ended ended = (Outcome.Ended)
                GUEST.run(code, Toolbox.STANDARD, World.of(Json.object())).outcome();
        assertThat(ended.uncaught()).isNull();
        return ended;
    }

    @Test
    void clocksAndChanceRepeatFromRunToRun() {
        assertThat(run(UNSTEADY).result())
                .isEqualTo(run(UNSTEADY).result())
                .asString()
                .contains("2025-01-15 12:00:00");
    }

    @Test
    void sleepingMovesTheClockAndReadingItDoesNot() {
        assertThat(run("""
                        import time
                        began = time.monotonic()
                        still = time.monotonic() - began
                        time.sleep(86400)
                        result = [still, time.monotonic() - began]
                        while time.monotonic() < began + 86410:
                            pass
                        """).result()).hasToString("[0.0,86400.0]");
    }

    @Test
    void aSeedOfTheProgramsOwnGivesWhatItDoesOnCPython() {
        assertThat(run("import random\nrandom.seed(42)\nresult = random.random()")
                        .result()
                        .doubleValue())
                .isEqualTo(0.6394267984578837);
    }

    @Test
    void aLiveRunHasTheRealTimeAndNewIds() {
        Toolbox live = Toolbox.STANDARD.on(Toolbox.Clock.LIVE);
        Code code = Code.toRun("""
                import random, time, uuid
                began = time.time()
                time.sleep(0.05)
                result = [began, time.time() - began, str(uuid.uuid4()), random.random()]
                """, live.effects());
        long before = Instant.now().getEpochSecond();
        List<JsonNode> results = Stream.generate(
                        () -> GUEST.run(code, live, World.of(Json.object())).outcome())
                .limit(2)
                .map(outcome -> ((Outcome.Ended) outcome).result())
                .toList();

        assertThat(results)
                .allMatch(result ->
                        result.get(0).asLong() >= before && result.get(1).asDouble() > 0.04);
        assertThat(results).map(result -> result.get(2)).doesNotHaveDuplicates();
        assertThat(results).map(result -> result.get(3)).doesNotHaveDuplicates();
    }
}
