package dev.plmcheck.pass;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Call;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.oracle.Facet;
import dev.plmcheck.pass.prefix.Prefix;
import dev.plmcheck.rewrite.StreamedRun;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PrefixTest {
    private static final String SOURCE = """
            "Prices."
            import math
            word = "naïve \\n ☕"
            a = echo(word)  # a comment
            b = tools.lookup(
                key=inputs["items"][1],
            ); c = get("k")
            d = echo(a)
            put("k", 1)
            e = get("k")
            f = echo({"n": [-1, 2.5, None]})
            if a:
                g = lookup("book")
            result = [a, b, e, sorted(dir())[-1]]
            """;

    private static List<String> started(byte[] source, int... cuts) {
        List<String> started = new ArrayList<>();
        Streaming.Reader reader = new Prefix()
                .reader(
                        Bench.GUEST,
                        Toolbox.STANDARD.effects(),
                        Bench.WORLD.inputs(),
                        read -> started.add(read.toString()));
        int from = 0;
        for (int cut : cuts) {
            reader.accept(Arrays.copyOfRange(source, from, cut));
            from = cut;
        }
        reader.accept(Arrays.copyOfRange(source, from, source.length));
        return started;
    }

    @Test
    void theOpeningReadsStart() {
        byte[] source = SOURCE.getBytes(UTF_8);
        assertThat(started(source))
                .map(request -> request.substring(0, request.indexOf('(')))
                .containsExactly("echo", "lookup", "get", "echo");
        assertThat(Bench.of("prefix").millis(SOURCE)).isEqualTo(500);
    }

    @Property(seed = "1", tries = 60)
    void theSameReadsStartWhereverTheSourceIsCut(@ForAll long seed, @ForAll boolean windows) {
        byte[] source = (windows ? "\uFEFF" + SOURCE.replace("\n", "\r\n") : SOURCE).getBytes(UTF_8);
        int[] cuts = new Random(seed)
                .ints(Math.floorMod(seed, 80), 0, source.length)
                .sorted()
                .toArray();

        assertThat(started(source, cuts)).isEqualTo(started(SOURCE.getBytes(UTF_8)));
    }

    @Test
    void aLineIsNotCompleteUntilItEnds() {
        assertThat(started("a = lookup('book')".getBytes(UTF_8))).isEmpty();
        assertThat(started("a = lookup('book') \\\n if 0 else 1\n".getBytes(UTF_8)))
                .isEmpty();
    }

    @Test
    void theFinishedProgramClaimsWhatRanWhileItArrived() {
        try (StreamedRun stream = new StreamedRun(Bench.GUEST, new Prefix(), Toolbox.STANDARD, Bench.WORLD.inputs())) {
            stream.append("\uFEFFa = lookup('book')\r\nb = look".getBytes(UTF_8));
            stream.elapse(70);
            stream.append("up('pen')\r\nresult = ".getBytes(UTF_8));
            stream.elapse(70);
            stream.append("a + b".getBytes(UTF_8));

            Run run = stream.finish();

            assertThat(((Outcome.Ended) run.outcome()).result().asInt()).isEqualTo(24);
            assertThat(run.trace().calls()).extracting(Call::startMs).containsExactly(0L, 70L);
            assertThat(run.trace().elapsedMs()).isEqualTo(30);
        }
    }

    @Test
    void sourceThatNeverCompilesHasItsReadsCancelledAndWaitedFor() throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        AtomicBoolean ended = new AtomicBoolean();
        Tool slow = Tool.of("slow", Effect.SNAPSHOT, request -> {
            try {
                running.countDown();
                new CountDownLatch(1).await();
                return request.args();
            } finally {
                ended.set(true);
            }
        });
        StreamedRun stream = new StreamedRun(
                Bench.GUEST, new Prefix(), Toolbox.of(Toolbox.Clock.REAL, List.of(slow)), Bench.WORLD.inputs());
        stream.append("a = slow()\nb = (".getBytes(UTF_8));
        running.await();

        assertThatThrownBy(stream::finish).isInstanceOf(InvalidSyntax.class);
        assertThat(ended).isTrue();
    }

    @Test
    void aPassThatTakesEachChunkForALineIsCaughtInAWorldWithCuts() {
        Prefix prefix = new Prefix();
        Streaming hasty = new Streaming() {
            @Override
            public Reader reader(Parser parser, Map<String, Effect> tools, JsonNode inputs, Consumer<Request> start) {
                Reader reader = prefix.reader(parser, tools, inputs, start);
                return chunk -> {
                    reader.accept(chunk);
                    reader.accept(new byte[] {'\n'});
                };
            }

            @Override
            public Script transform(Script tree, Map<String, Effect> tools) {
                return prefix.transform(tree, tools);
            }
        };

        Divergence divergence = new Bench(hasty, Toolbox.STANDARD)
                .divergence("echo(1)" + " ".repeat(400) + "if 0 else 1\n")
                .orElseThrow();

        assertThat(divergence.facet()).isEqualTo(Facet.SPECULATION);
        assertThat(divergence.world().cuts()).isNotEmpty();
    }
}
