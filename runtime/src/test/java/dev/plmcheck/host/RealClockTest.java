package dev.plmcheck.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class RealClockTest {
    private static final Request REQUEST = new Request("slow", Json.array(), Json.object());

    private static Host host(Tool.Body body) {
        return Host.open(
                Toolbox.of(Toolbox.Clock.REAL, List.of(Tool.of("slow", Effect.SNAPSHOT, body))),
                World.of(Json.object()));
    }

    @Test
    void preparedCallsRunAtTheSameTime() {
        CyclicBarrier both = new CyclicBarrier(2);
        Host host = host(request -> Json.of(both.await(1, TimeUnit.MINUTES) >= 0));
        List<Integer> handles = List.of(host.prepare(REQUEST), host.prepare(REQUEST));
        assertThat(handles)
                .map(handle -> host.resolve(handle, REQUEST))
                .containsOnly(new Response.Value(Json.of(true)));
        assertThat(host.finish().calls()).map(Call::fate).containsOnly(Call.Fate.CLAIMED);
    }

    @Test
    void theEndOfARunCancelsPendingCallsAndWaitsForThem() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        AtomicBoolean cleanedUp = new AtomicBoolean();
        Host host = host(request -> {
            started.countDown();
            try {
                return Json.of(new CountDownLatch(1).await(1, TimeUnit.HOURS));
            } finally {
                Thread.sleep(50);
                cleanedUp.set(true);
            }
        });
        host.prepare(REQUEST);
        started.await();
        assertThat(host.finish().calls()).map(Call::fate).containsExactly(Call.Fate.DISCARDED);
        assertThat(cleanedUp).isTrue();
    }

    @Test
    void whateverAToolThrowsIsAFailure() {
        Host host = host(request -> {
            throw new IllegalStateException("no connection");
        });
        assertThat(host.call(REQUEST)).isEqualTo(new Response.Failed("java.lang.IllegalStateException: no connection"));
        host.finish();
    }
}
