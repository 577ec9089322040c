package dev.plmcheck.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ChildJvmTest {
    private static final ChildJvm CHILD = new ChildJvm();

    @AfterAll
    static void close() {
        CHILD.close();
    }

    private static Run run(String source, Duration cpu) {
        World world = World.of(Json.parse("{\"item\": \"pen\"}"));
        return CHILD.run(
                Code.toRun(source, Toolbox.STANDARD.effects()),
                world,
                Host.open(Toolbox.STANDARD, world),
                Limits.PLAIN.withCpu(cpu));
    }

    @Test
    void aResponseCrossesAsItIsNowHoweverOftenItWasSent() {
        ArrayNode seen = Json.array();
        Toolbox tools = Toolbox.of(
                Toolbox.Clock.VIRTUAL, List.of(Tool.of("note", Effect.WRITE, request -> seen.addAll(request.args()))));
        World world = World.of(Json.object());
        Code code = Code.toRun("result = [len(note('x' * 200_000)) for _ in range(4)]", tools.effects());

        assertThat(CHILD.run(code, world, Host.open(tools, world), Limits.PLAIN).outcome())
                .isInstanceOfSatisfying(
                        Outcome.Ended.class, ended -> assertThat(ended.result()).hasToString("[1,2,3,4]"));
    }

    @Test
    @Tag("external") // It takes a minute.
    void importingIntoOneFreshContextAfterAnotherDoesNotFillTheChild() {
        World world = World.of(Json.object());
        try (Guest guest = new Guest()) {
            Code code = Code.toInspect(guest.parse("import unittest"), Toolbox.STANDARD.effects());
            assertThat(code.tame()).isFalse();

            for (int round = 0; round < 60; round++) {
                assertThat(CHILD.run(code, world, Host.open(Toolbox.STANDARD, world), Limits.PLAIN)
                                .outcome())
                        .isInstanceOf(Outcome.Ended.class);
            }
        }
    }

    @Test
    void aMemoryBombAndAStuckBuiltinKillOnlyTheChild() {
        assertThat(run("kept = []\nwhile True: kept.append(bytearray(1 << 24))", Duration.ofMinutes(1))
                        .outcome())
                .asString()
                .contains("OverBudget", "memory");
        assertThat(run("n = 10 ** 8\nresult = 7 ** n", Duration.ofMillis(200)).outcome())
                .asString()
                .contains("OverBudget", "CPU time");

        Run run = run("""
                handle = __host_submit__("lookup", inputs["item"])
                print("waiting")
                result = [__host_materialize__(handle), incr("k")]
                lookup("absent")
                """, Duration.ofMinutes(1));
        Outcome.Ended ended = (Outcome.Ended) run.outcome();
        assertThat(ended.result()).hasToString("[3,1]");
        assertThat(ended.message()).isEqualTo("lookup(\"absent\") found nothing");
        assertThat(run.trace().output(false)).isEqualTo("waiting\n");
    }
}
